// Stands in the middle and swings at the air.
void setup(void) {
    setSTR(10);
    setAGI(5);
    setINT(0);
}

void loop(void) {
    if (getDist(12.5f, 12.5f) > 0.5f)
        moveTo(12.5f, 12.5f);
    else
        attackMelee(rand() % 25, rand() % 25);
}
