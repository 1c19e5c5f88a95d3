// Burns the middle, with its eyes shut.
void setup(void) {
    setSTR(5);
    setAGI(0);
    setINT(10);
}

void loop(void) {
    fireball(12.5f, 12.5f);
}
