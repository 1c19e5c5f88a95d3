package text

import "testing"

func TestNamesSortAsPeopleSortThem(t *testing.T) {
	inOrder := []string{"2.c", "3º A", "3o B", "10.c", "Álvaro", "Ana", "ana", "Ana Luíza", "E\u0301rica", "Eva", "Grupo 9", "grupo 10"}
	for i, name := range inOrder[1:] {
		if SortKey(inOrder[i]) >= SortKey(name) {
			t.Errorf("%q is not before %q", inOrder[i], name)
		}
	}
}
