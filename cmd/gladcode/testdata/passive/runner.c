// Runs laps along the walls.
void setup(void) {
    setSTR(5);
    setAGI(10);
    setINT(0);
}

void loop(void) {
    turnToHeading(getAngle(12.5f, 12.5f) + 100);
    for (int step = 0; step < 10; step++)
        moveForward();
}
