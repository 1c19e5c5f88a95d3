package python

const (
	mendNearest   = "did you mean %s?"
	mendOtherGame = "it belongs to the game %s, which --game chooses"
	mendColon     = "end the line with a colon"
	mendUnclosed  = "close the bracket that opens here"
	mendOpenText  = "close the quotes that open here"
	mendIndent    = "indent the lines of a block alike, and further than the line that opens it"
	mendQuotes    = "use straight quotes, ' or \""
	mendCompare   = "compare with ==, since = assigns"
	mendElif      = "write elif for else if"
	mendLogic     = "write and, or and not for &&, || and !"
	mendStep      = "write += 1 for ++"
	mendPrint     = "put what to print in brackets"
	mendUnpack    = "this Python cannot unpack into a list, tuple or dict: join them with + or |"
	mendMatch     = "this Python has no match statement: use if and elif"
)

// Advice lists the formats of the package's own mends, for translators. The rest are in toolchain/advice.
func Advice() (formats []string) {
	for _, slip := range slips {
		formats = append(formats, slip.mend)
	}
	return append(formats, mendNearest, mendOtherGame, mendUnclosed, mendOpenText, mendIndent)
}
