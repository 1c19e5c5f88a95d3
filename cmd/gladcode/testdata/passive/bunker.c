// Backs into the wall, behind its shield.
void setup(void) {
    setSTR(10);
    setAGI(0);
    setINT(5);
}

void loop(void) {
    if (getBlockTimeLeft() == 0 && getMyAp() >= 25)
        block();
    else
        moveBackwards();
}
