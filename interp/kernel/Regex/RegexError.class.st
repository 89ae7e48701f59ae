"
I report a regular expression that cannot be used.
"
Class {
	#name : 'RegexError',
	#superclass : 'Error',
	#category : 'Regex',
	#package : 'Regex'
}
