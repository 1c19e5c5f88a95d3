// Shoots at the middle, with its eyes shut.
void setup(void) {
    setSTR(9);
    setAGI(6);
    setINT(0);
}

void loop(void) {
    attackRanged(12.5f, 12.5f);
}
