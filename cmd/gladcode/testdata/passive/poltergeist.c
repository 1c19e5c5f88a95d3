// Stays invisible, and shoots at the middle once the ring wall has closed.
void setup(void) {
    setSTR(0);
    setAGI(10);
    setINT(5);
}

void loop(void) {
    static int ticks;
    if (getAmbushTimeLeft() > 0.15f)
        ticks++;
    else if (ticks > 1100 && getMyAp() >= 35)
        attackRanged(12.5f, 12.5f);
    if (getAmbushTimeLeft() <= 0.15f)
        ambush();
}
