// Shoots at random.
void setup(void) {
    setSTR(10);
    setAGI(5);
    setINT(0);
}

void loop(void) {
    attackRanged(rand() % 25, rand() % 25);
}
