// Runs from whoever it sees.
void setup(void) {
    setSTR(5);
    setAGI(10);
    setINT(0);
}

void loop(void) {
    float x, y;
    if (getCloseEnemy(&x, &y))
        moveBackwards();
    else
        turn(60);
}
