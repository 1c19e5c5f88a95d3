package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAMachineAnswersToItsOwnNames(t *testing.T) {
	for _, machine := range []string{"Lab-Mac", "Lab-Mac.local", "lab-mac.school.example"} {
		for host, own := range map[string]bool{
			machine + ":8042": true, "lab-mac.local:8042": true, "LAB-MAC": true, "192.0.2.1:8042": true,
			"lab-mac.other.example": false, "other.local": false, ".local": false, "": false,
		} {
			if namesMachine(host, machine) != own {
				t.Errorf("%q names %q: want %v", host, machine, own)
			}
		}
	}
}

func TestARefusalIsInEachLanguageForAScriptAndForAPerson(t *testing.T) {
	for accept, wantType := range map[string]string{"*/*": jsonType, "text/html,*/*": htmlType} {
		request, answer := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Header.Set("Accept", accept)
		Func(func(*http.Request) (any, error) { return nil, Refuse(http.StatusConflict, overLimit.With("</script>")) }).ServeHTTP(answer, request)
		body := answer.Body.String()
		if answer.Code != http.StatusConflict || answer.Header().Get("Content-Type") != wantType ||
			!strings.Contains(body, `limit of \u003c/script`) || !strings.Contains(body, `limite de \u003c/script`) {
			t.Errorf("%s: %d %v", accept, answer.Code, answer.Header())
		}
		if wantType == htmlType && !strings.Contains(body, `<script type="application/json" id="error">`) {
			t.Error("the page does not hold the refusal as JSON")
		}
	}
}
