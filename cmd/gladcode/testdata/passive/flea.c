// Teleports away whenever it is hurt.
void setup(void) {
    setSTR(5);
    setAGI(0);
    setINT(10);
}

void loop(void) {
    static float lastHp;
    if (getMyHp() < lastHp)
        teleport(rand() % 25, rand() % 25);
    lastHp = getMyHp();
}
