// Answers, and stops at the first of two points.
void setup(void) {
  setName("Errand");
  setSTR(5);
  setAGI(5);
  setINT(5);
}

void loop(void) {
  static int answered;
  if (!answered++) printf("42\n");
  moveTo(8, 5);
}
