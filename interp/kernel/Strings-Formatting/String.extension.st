Extension { #name : 'String' }

{ #category : '*Strings-Formatting' }
String >> asComment [

	^ (self escapeCharacter: $") surroundedBy: '"'
]

{ #category : '*Strings-Formatting' }
String >> asHTMLString [
	"A copy with <, > and & written as entities."

	^ String streamContents: [ :stream | self do: [ :each | stream nextPutAll: each asHTMLString ] ]
]

{ #category : '*Strings-Formatting' }
String >> asPluralBasedOn: aNumberOrCollection [

	| count |
	count := aNumberOrCollection isCollection ifTrue: [ aNumberOrCollection size ] ifFalse: [ aNumberOrCollection ].
	^ count = 1 ifTrue: [ self ] ifFalse: [ self , 's' ]
]

{ #category : '*Strings-Formatting' }
String >> contractTo: size [
	"At most that many characters, with three dots in place of my middle."

	| head |
	(self size <= size or: [ size < 5 ]) ifTrue: [ ^ self truncateTo: size ].
	head := size // 2 - 1.
	^ (self first: head) , '...' , (self last: size - head - 3)
]

{ #category : '*Strings-Formatting' }
String >> expandMacros [

	^ self expandMacrosWithArguments: #(  )
]

{ #category : '*Strings-Formatting' }
String >> expandMacrosWith: first [

	^ self expandMacrosWithArguments: { first }
]

{ #category : '*Strings-Formatting' }
String >> expandMacrosWith: first with: second [

	^ self expandMacrosWithArguments: { first. second }
]

{ #category : '*Strings-Formatting' }
String >> expandMacrosWith: first with: second with: third [

	^ self expandMacrosWithArguments: { first. second. third }
]

{ #category : '*Strings-Formatting' }
String >> expandMacrosWith: first with: second with: third with: fourth [

	^ self expandMacrosWithArguments: { first. second. third. fourth }
]

{ #category : '*Strings-Formatting' }
String >> expandMacrosWithArguments: arguments [
	"<1s> is the first argument as text, <1p> its printString, and <1?yes:no> a choice by it.
	<n> and <l> are a line feed, <r> a carriage return, <t> a tab. % takes the next character as it is."

	| source |
	source := self readStream.
	^ String streamContents: [ :stream |
		  source do: [ :each |
			  each == $<
				  ifTrue: [ stream nextPutAll: ((source upTo: $>) macroValueWith: arguments) ]
				  ifFalse: [ stream nextPut: (each == $% ifTrue: [ source next ifNil: [ each ] ] ifFalse: [ each ]) ] ] ]
]

{ #category : '*Strings-Formatting' }
String >> format: values [
	"'{1} of {2}' format: #(3 4) gives '3 of 4'. With a dictionary, {name} is the value at that key.
	A backslash takes the next character as it is."

	| start index |
	start := 1.
	^ String streamContents: [ :stream |
		  [
		  index := self findDelimiters: '{\' startingAt: start.
		  stream next: index - start putAll: self startingAt: start.
		  index < self size ] whileTrue: [
			  (self at: index) == $\
				  ifTrue: [
					  stream nextPut: (self at: index + 1).
					  start := index + 2 ]
				  ifFalse: [
					  | key |
					  key := self copyFrom: index + 1 to: (self findDelimiters: '}' startingAt: index) - 1.
					  stream nextPutAll: (values at: (key trimBoth initialIntegerOrNil ifNil: [ key ])) asString.
					  start := index + key size + 2 min: self size + 1 ] ] ]
]

{ #category : '*Strings-Formatting' }
String >> macroValueWith: arguments [
	"What I stand for between < and > in expandMacrosWithArguments:."

	| kind argument |
	kind := (self at: (self skipDelimiters: '0123456789' startingAt: 1) ifAbsent: [ ^ '' ]) asLowercase.
	(kind == $n or: [ kind == $l ]) ifTrue: [ ^ String lf ].
	kind == $r ifTrue: [ ^ String cr ].
	kind == $t ifTrue: [ ^ String tab ].
	self startsWithDigit ifFalse: [ ^ '' ].
	argument := arguments at: self asInteger.
	kind == $s ifTrue: [ ^ argument asString ].
	kind == $p ifTrue: [ ^ String streamContents: [ :stream | argument printOn: stream ] ].
	kind == $? ifFalse: [ ^ '' ].
	^ argument ifTrue: [ (self copyAfter: $?) copyUpTo: $: ] ifFalse: [ self copyAfter: $: ]
]

{ #category : '*Strings-Formatting' }
String >> padLeftTo: size [

	^ self padLeftTo: size with: Character space
]

{ #category : '*Strings-Formatting' }
String >> padLeftTo: size with: aCharacter [

	^ (String new: (size - self size max: 0) withAll: aCharacter) , self
]

{ #category : '*Strings-Formatting' }
String >> padRightTo: size [

	^ self padRightTo: size with: Character space
]

{ #category : '*Strings-Formatting' }
String >> padRightTo: size with: aCharacter [

	^ self , (String new: (size - self size max: 0) withAll: aCharacter)
]

{ #category : '*Strings-Formatting' }
String >> padded: side to: size with: aCharacter [
	"side is #left or #right."

	^ side == #left ifTrue: [ self padLeftTo: size with: aCharacter ] ifFalse: [ self padRightTo: size with: aCharacter ]
]

{ #category : '*Strings-Formatting' }
String >> trimLineSpaces [

	^ String cr join: (self lines collect: [ :each | each trimRight ])
]

{ #category : '*Strings-Formatting' }
String >> truncateTo: size [

	^ self size <= size ifTrue: [ self ] ifFalse: [ self first: size ]
]

{ #category : '*Strings-Formatting' }
String >> truncateWithElipsisTo: size [
	"At most that many characters, with three dots in place of my end."

	^ self size <= size ifTrue: [ self ] ifFalse: [ (self first: (size - 3 max: 0)) , '...' ]
]

{ #category : '*Strings-Formatting' }
String >> truncateWithEllipsisTo: size [

	^ self truncateWithElipsisTo: size
]

{ #category : '*Strings-Formatting' }
String >> withBlanksCondensed [
	"A trimmed copy in which only the first of each run of separators remains."

	| text |
	text := self trimBoth.
	^ text withIndexSelect: [ :each :index | each isSeparator not or: [ (text at: index - 1) isSeparator not ] ]
]

{ #category : '*Strings-Formatting' }
String >> withCRs [
	"A copy with a carriage return for each backslash."

	^ self copyReplaceAll: '\' with: String cr
]

{ #category : '*Strings-Formatting' }
String >> withInternalLineEndings [

	^ self withLineEndings: String cr
]

{ #category : '*Strings-Formatting' }
String >> withInternetLineEndings [

	^ self withLineEndings: String crlf
]

{ #category : '*Strings-Formatting' }
String >> withLineEndings: ending [

	^ String streamContents: [ :stream |
		  self lineIndicesDo: [ :start :stop :end |
			  stream next: stop - start + 1 putAll: self startingAt: start.
			  end > stop ifTrue: [ stream nextPutAll: ending ] ] ]
]

{ #category : '*Strings-Formatting' }
String >> withNoLineLongerThan: width [
	"A copy wrapped with carriage returns, between words where it can be."

	(width isNumber and: [ width >= 1 ]) ifFalse: [ ^ self error: 'A line must be at least one character wide' ].
	^ String streamContents: [ :stream |
		  self lineIndicesDo: [ :start :stop :end |
			  (self copyFrom: start to: stop) wrapAt: width on: stream.
			  stream next: end - stop putAll: self startingAt: stop + 1 ] ]
]

{ #category : '*Strings-Formatting' }
String >> withPlatformLineEndings [

	^ self withUnixLineEndings
]

{ #category : '*Strings-Formatting' }
String >> withSeparatorsCompacted [
	"A copy with one space for each run of separators."

	^ (self withIndexSelect: [ :each :index |
		   each isSeparator not or: [ index = 1 or: [ (self at: index - 1) isSeparator not ] ] ]) collect: [ :each |
		  each isSeparator ifTrue: [ Character space ] ifFalse: [ each ] ]
]

{ #category : '*Strings-Formatting' }
String >> withSqueakLineEndings [

	^ self withInternalLineEndings
]

{ #category : '*Strings-Formatting' }
String >> withUnixLineEndings [

	^ self withLineEndings: String lf
]

{ #category : '*Strings-Formatting' }
String >> wrapAt: width on: aStream [
	"Writes me, a single line, as withNoLineLongerThan: does."

	| start |
	start := self skipDelimiters: Character separators startingAt: 1.
	[ self size - start >= width ] whileTrue: [
		| break |
		break := (start + width to: start + 1 by: -1)
			         detect: [ :index | (self at: index) isSeparator ]
			         ifNone: [ start + width ].
		aStream next: break - start putAll: self startingAt: start.
		start := self skipDelimiters: Character separators startingAt: break.
		start <= self size ifTrue: [ aStream cr ] ].
	aStream next: self size - start + 1 putAll: self startingAt: start
]
