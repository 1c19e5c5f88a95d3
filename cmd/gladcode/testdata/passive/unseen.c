// Stays invisible for good.
void setup(void) {
    setSTR(0);
    setAGI(10);
    setINT(5);
}

void loop(void) {
    if (getAmbushTimeLeft() < 0.15f)
        ambush();
    else
        moveLeft();
}
