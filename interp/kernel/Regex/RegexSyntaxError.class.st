"
I report a pattern that is not a valid regular expression.
"
Class {
	#name : 'RegexSyntaxError',
	#superclass : 'RegexError',
	#category : 'Regex',
	#package : 'Regex'
}
