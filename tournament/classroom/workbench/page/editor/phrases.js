// CodeMirror's own words, in the page's language. Its $ is a place for a value.
import { t } from "web/language.js";

export const PHRASES = {
  "Find": t("Find"), "Replace": t("Replace"), "next": t("next"), "previous": t("previous"),
  "match case": t("match case"), "regexp": t("regexp"), "by word": t("whole words"), "replace": t("replace"), "replace all": t("replace all"),
  "close": t("Close"), "Go to line": t("Go to line"), "go": t("go"), "current match": t("current match"), "on line": t("on line"),
  "replaced $ matches": t("replaced $ matches"), "replaced match on line $": t("replaced match on line $"),
  "Completions": t("Completions"), "Control character": t("Control character"), "Selection deleted": t("Selection deleted"),
};
