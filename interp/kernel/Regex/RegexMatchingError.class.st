"
I report a match that was given up because it backtracked too much.
"
Class {
	#name : 'RegexMatchingError',
	#superclass : 'RegexError',
	#category : 'Regex',
	#package : 'Regex'
}
