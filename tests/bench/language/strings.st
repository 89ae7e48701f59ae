"Strings: building a line, splitting it, changing case, searching, and reading each character."
Class { #name : 'Bench', #superclass : 'Object' }

Bench class >> run: size [
	| total |
	total := 0.
	1 to: size do: [ :round |
		| line |
		line := String streamContents: [ :stream |
			1 to: 20 do: [ :i | stream << 'item' << (i * round) printString << ' ' ] ].
		(line substrings: ' ') do: [ :word |
			| label |
			label := word asUppercase , '!'.
			(label includesSubstring: '12') ifTrue: [ total := total + label size ] ].
		1 to: line size do: [ :i | (line at: i) = $7 ifTrue: [ total := total + 1 ] ] ].
	^ total
]
