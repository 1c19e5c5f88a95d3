// Stands behind its shield.
void setup(void) {
    setSTR(10);
    setAGI(0);
    setINT(5);
}

void loop(void) {
    if (getBlockTimeLeft() < 0.2f)
        block();
}
