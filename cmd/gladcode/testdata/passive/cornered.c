// Walks into the nearest corner and stays there.
void setup(void) {
    setSTR(10);
    setAGI(5);
    setINT(0);
}

void loop(void) {
    moveTo(getMyX() < 12.5f ? 0 : 25, getMyY() < 12.5f ? 0 : 25);
}
