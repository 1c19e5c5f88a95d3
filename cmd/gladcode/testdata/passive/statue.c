// Does nothing, with all the hp there is.
void setup(void) {
    setSTR(10);
    setAGI(0);
    setINT(0);
}

void loop(void) {
}
