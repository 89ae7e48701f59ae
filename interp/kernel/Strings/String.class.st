"
I am text: a sequence of Unicode characters, indexed from 1 and written 'like this', with a quote inside written twice.

Join two with a comma, fill in a template with format:, and build a long one with String streamContents:. A literal cannot be changed; its copy can.
"
Class {
	#name : 'String',
	#superclass : 'ArrayedCollection',
	#type : 'string',
	#category : 'Strings',
	#package : 'Strings'
}

{ #category : 'instance creation' }
String class >> cr [

	^ Character cr asString
]

{ #category : 'instance creation' }
String class >> crlf [

	^ self cr , self lf
]

{ #category : 'instance creation' }
String class >> empty [

	^ ''
]

{ #category : 'instance creation' }
String class >> fromByteArray: bytes [

	^ bytes asString
]

{ #category : 'instance creation' }
String class >> fromString: aString [

	^ self withAll: aString
]

{ #category : 'instance creation' }
String class >> lf [

	^ Character lf asString
]

{ #category : 'instance creation' }
String class >> new: size [

	^ self basicNew: size
]

{ #category : 'instance creation' }
String class >> readFrom: aStream [
	"The next string literal in aStream, without its quotes."

	| source |
	source := aStream readStream.
	source skipTo: $'.
	^ self streamContents: [ :stream |
		  [
		  stream nextPutAll: (source upTo: $').
		  source peekFor: $' ] whileTrue: [ stream nextPut: $' ] ]
]

{ #category : 'instance creation' }
String class >> space [

	^ Character space asString
]

{ #category : 'instance creation' }
String class >> tab [

	^ Character tab asString
]

{ #category : 'instance creation' }
String class >> value: codePoint [

	^ self with: (Character value: codePoint)
]

{ #category : 'arithmetic' }
String >> * operand [

	^ operand adaptToString: self andSend: #*
]

{ #category : 'arithmetic' }
String >> + operand [

	^ operand adaptToString: self andSend: #+
]

{ #category : 'copying' }
String >> , aCollection [

	<primitive: 'object.concat'>
	aCollection isCollection ifFalse: [
		^ self error: 'Only a string can be joined to a string, not '
			  , (aCollection printString contractTo: 60) , '. Send it asString or printString first.' ].
	^ super , aCollection
]

{ #category : 'arithmetic' }
String >> - operand [

	^ operand adaptToString: self andSend: #-
]

{ #category : 'arithmetic' }
String >> / operand [

	^ operand adaptToString: self andSend: #/
]

{ #category : 'arithmetic' }
String >> // operand [

	^ operand adaptToString: self andSend: #//
]

{ #category : 'comparing' }
String >> < aString [
	"Compares code points, so every capital comes before every small letter."

	<primitive: 'string.less'>
	^ self errorNotText: aString
]

{ #category : 'comparing' }
String >> <= aString [

	<primitive: 'string.lessOrEqual'>
	^ self errorNotText: aString
]

{ #category : 'comparing' }
String >> = anObject [

	<primitive: 'string.equal'>
	^ false
]

{ #category : 'comparing' }
String >> > aString [

	<primitive: 'string.greater'>
	^ self errorNotText: aString
]

{ #category : 'comparing' }
String >> >= aString [

	<primitive: 'string.greaterOrEqual'>
	^ self errorNotText: aString
]

{ #category : 'arithmetic' }
String >> \\ operand [

	^ operand adaptToString: self andSend: #\\
]

{ #category : 'converting' }
String >> adaptToCollection: aCollection andSend: selector [

	^ aCollection perform: selector with: self asNumber
]

{ #category : 'converting' }
String >> adaptToNumber: aNumber andSend: selector [
	"In arithmetic I stand for the number that I spell."

	^ aNumber perform: selector with: self asNumber
]

{ #category : 'converting' }
String >> adaptToPoint: aPoint andSend: selector [

	^ aPoint perform: selector with: self asNumber
]

{ #category : 'arithmetic' }
String >> adaptToString: aString andSend: selector [

	^ (aString asNumber perform: selector with: self asNumber) printString
]

{ #category : 'searching' }
String >> allRangesOfSubstring: aString [

	| start |
	start := 1.
	^ Array streamContents: [ :ranges |
		  [ (start := self findString: aString startingAt: start) > 0 ] whileTrue: [
			  ranges nextPut: (start to: start + aString size - 1).
			  start := start + aString size ] ]
]

{ #category : 'converting' }
String >> asByteString [
	"A copy that takes one byte for each character, if they all fit."

	^ String withAll: self asArray
]

{ #category : 'case' }
String >> asCamelCase [

	^ '' join: (self substrings collect: [ :each | each capitalized ])
]

{ #category : 'converting' }
String >> asCharacter [

	^ self first
]

{ #category : 'converting' }
String >> asClass [

	^ Smalltalk at: self asSymbol
]

{ #category : 'converting' }
String >> asClassIfAbsent: absentBlock [

	^ Smalltalk at: self asSymbol ifAbsent: absentBlock
]

{ #category : 'converting' }
String >> asInteger [
	"The first whole number in me, wherever it starts, or nil."

	<primitive: 'string.firstInteger'>
	^ self primitiveFailed
]

{ #category : 'case' }
String >> asLowercase [

	<primitive: 'string.lowercase'>
	^ self primitiveFailed
]

{ #category : 'converting' }
String >> asNumber [
	"The number that I spell. It is an error if I do not begin with one."

	^ Number readFrom: self
]

{ #category : 'converting' }
String >> asOctetString [

	^ self asByteString
]

{ #category : 'converting' }
String >> asSignedInteger [

	^ self asInteger
]

{ #category : 'converting' }
String >> asString [

	^ self
]

{ #category : 'converting' }
String >> asSymbol [

	<primitive: 'string.asSymbol'>
	^ self primitiveFailed
]

{ #category : 'converting' }
String >> asUnsignedInteger [

	^ self asInteger ifNotNil: [ :integer | integer abs ]
]

{ #category : 'case' }
String >> asUppercase [

	<primitive: 'string.uppercase'>
	^ self primitiveFailed
]

{ #category : 'selectors' }
String >> asValidSelector [
	"A unary or keyword selector made of my ASCII letters, digits and colons."

	| words |
	words := (self select: [ :each | each isAscii and: [ each isAlphaNumeric or: [ each == $: ] ] ]) substrings: ':'.
	words := words collect: [ :each | each startsWithDigit ifTrue: [ 'v' , each ] ifFalse: [ each uncapitalized ] ].
	^ (((':' join: words) ifEmpty: [ 'v' ]) , (self endsWithAColon ifTrue: [ ':' ] ifFalse: [ '' ])) asSymbol
]

{ #category : 'converting' }
String >> asWideString [

	^ WideString withAll: self
]

{ #category : 'testing' }
String >> beginsWith: prefix [

	<primitive: 'string.beginsWith'>
	^ prefix isCollection ifTrue: [ super beginsWith: prefix ] ifFalse: [ self errorNotText: prefix ]
]

{ #category : 'testing' }
String >> beginsWith: prefix caseSensitive: caseSensitive [

	caseSensitive ifTrue: [ ^ self beginsWith: prefix ].
	^ prefix size <= self size and: [ (self first: prefix size) sameAs: prefix ]
]

{ #category : 'comparing' }
String >> between: min and: max [

	^ self >= min and: [ self <= max ]
]

{ #category : 'case' }
String >> capitalized [

	^ self isEmpty ifTrue: [ self copy ] ifFalse: [ self first asUppercase asString , self allButFirst ]
]

{ #category : 'comparing' }
String >> caseInsensitiveLessOrEqual: aString [

	^ (self compare: aString) <= 2
]

{ #category : 'comparing' }
String >> caseSensitiveLessOrEqual: aString [

	^ (self compare: aString caseSensitive: true) <= 2
]

{ #category : 'comparing' }
String >> charactersExactlyMatching: aString [
	"The size of the prefix that we share."

	| shorter |
	shorter := self size min: aString size.
	1 to: shorter do: [ :index | (self at: index) == (aString at: index) ifFalse: [ ^ index - 1 ] ].
	^ shorter
]

{ #category : 'comparing' }
String >> compare: aString [
	"1, 2 or 3 as I come before, with or after aString, ignoring case."

	<primitive: 'string.compareIgnoringCase'>
	^ self errorNotText: aString
]

{ #category : 'comparing' }
String >> compare: aString caseSensitive: caseSensitive [
	"As compare:. With case, the order is the space, the digits, A a B b and so on, then the rest."

	| index order ranks |
	caseSensitive ifFalse: [ ^ self compare: aString ].
	index := (self charactersExactlyMatching: aString) + 1.
	index > (self size min: aString size) ifTrue: [ ^ (self size - aString size) sign + 2 ].
	order := ' 0123456789AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuVvWwXxYyZz'.
	ranks := { self at: index. aString at: index } collect: [ :each |
		         order indexOf: each ifAbsent: [ order size + 1 + each codePoint ] ].
	^ (ranks first - ranks last) sign + 2
]

{ #category : 'comparing' }
String >> compare: oneString with: otherString [
	"-1, 0 or 1 as oneString comes before, with or after otherString."

	oneString < otherString ifTrue: [ ^ -1 ].
	^ oneString = otherString ifTrue: [ 0 ] ifFalse: [ 1 ]
]

{ #category : 'copying' }
String >> copyFrom: start to: stop [

	<primitive: 'object.copyRange'>
	^ super copyFrom: start to: stop
]

{ #category : 'copying' }
String >> copyReplaceAll: old with: new [

	<primitive: 'string.replaceAll'>
	^ super copyReplaceAll: old with: new
]

{ #category : 'copying' }
String >> copyReplaceAll: old with: new asTokens: wholeWordsOnly [

	| copied index |
	wholeWordsOnly ifFalse: [ ^ self copyReplaceAll: old with: new ].
	copied := 0.
	index := self findString: old.
	^ String streamContents: [ :stream |
		  [ index > 0 ] whileTrue: [
			  ({ index - 1. index + old size } noneSatisfy: [ :beside |
				   (self at: beside ifAbsent: [ Character space ]) isAlphaNumeric ]) ifTrue: [
				  stream nextPutAll: (self copyFrom: copied + 1 to: index - 1); nextPutAll: new.
				  copied := index + old size - 1 ].
			  index := self findString: old startingAt: (index max: copied) + 1 ].
		  stream nextPutAll: (self allButFirst: copied) ]
]

{ #category : 'copying' }
String >> copyReplaceTokens: old with: new [

	^ self copyReplaceAll: old with: new asTokens: true
]

{ #category : 'copying' }
String >> copyUpToSubstring: aString [

	aString isEmpty ifTrue: [ ^ String new ].
	^ self first: (self indexOfSubCollection: aString startingAt: 1 ifAbsent: [ self size + 1 ]) - 1
]

{ #category : 'copying' }
String >> deepCopy [

	^ self shallowCopy
]

{ #category : 'printing' }
String >> displayString [

	^ self asString
]

{ #category : 'printing' }
String >> displayStringOn: aStream [

	aStream nextPutAll: self
]

{ #category : 'testing' }
String >> endsWith: suffix [

	<primitive: 'string.endsWith'>
	^ suffix isCollection ifTrue: [ super endsWith: suffix ] ifFalse: [ self errorNotText: suffix ]
]

{ #category : 'testing' }
String >> endsWith: suffix caseSensitive: caseSensitive [

	caseSensitive ifTrue: [ ^ self endsWith: suffix ].
	^ suffix size <= self size and: [ (self last: suffix size) sameAs: suffix ]
]

{ #category : 'testing' }
String >> endsWithAColon [

	^ self endsWith: ':'
]

{ #category : 'testing' }
String >> endsWithDigit [

	^ self isNotEmpty and: [ self last isDigit ]
]

{ #category : 'private' }
String >> errorNotText: anObject [

	^ self error: 'Expected a string but got ' , (anObject printString contractTo: 60)
]

{ #category : 'copying' }
String >> escapeCharacter: aCharacter [
	"A copy with each aCharacter doubled."

	^ self copyReplaceAll: aCharacter asString with: (String new: 2 withAll: aCharacter)
]

{ #category : 'searching' }
String >> findAnySubstring: delimiters startingAt: start [
	"Where the first of those strings or characters begins, or my size + 1."

	start to: self size do: [ :index |
		(delimiters anySatisfy: [ :each | each asString isNotEmpty and: [ self includesSubstring: each asString at: index ] ])
			ifTrue: [ ^ index ] ].
	^ self size + 1
]

{ #category : 'splitting and joining' }
String >> findBetweenSubstrings: delimiters [
	"As findTokens:, but the delimiters may be strings."

	| tokens start stop |
	tokens := OrderedCollection new.
	stop := 1.
	[ (start := self skipAnySubstring: delimiters startingAt: stop) <= self size ] whileTrue: [
		stop := self findAnySubstring: delimiters startingAt: start.
		tokens addLast: (self copyFrom: start to: stop - 1) ].
	^ tokens
]

{ #category : 'searching' }
String >> findClosing: closer startingAt: start [
	"The index of the closer that matches the bracket at start, or 0."

	| depth |
	depth := 1.
	start + 1 to: self size do: [ :index |
		(self at: index) == closer
			ifTrue: [ (depth := depth - 1) = 0 ifTrue: [ ^ index ] ]
			ifFalse: [ (self at: index) == (self at: start) ifTrue: [ depth := depth + 1 ] ] ].
	^ 0
]

{ #category : 'searching' }
String >> findDelimiters: delimiters startingAt: start [
	"The index of the first of those characters, or my size + 1."

	^ self indexOfAnyOf: delimiters startingAt: start ifAbsent: [ self size + 1 ]
]

{ #category : 'searching' }
String >> findLastOccurrenceOfString: aString startingAt: start [

	aString isEmpty ifTrue: [ ^ 0 ].
	self size - aString size + 1 to: start by: -1 do: [ :index |
		(self includesSubstring: aString at: index) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'searching' }
String >> findString: aString [
	"Where aString first begins in me, or 0."

	^ self findString: aString startingAt: 1 caseSensitive: true
]

{ #category : 'searching' }
String >> findString: aString startingAt: start [

	^ self findString: aString startingAt: start caseSensitive: true
]

{ #category : 'searching' }
String >> findString: aString startingAt: start caseSensitive: caseSensitive [

	<primitive: 'string.find'>
	aString isCollection ifFalse: [ ^ self errorNotText: aString ].
	^ caseSensitive
		  ifTrue: [ super indexOfSubCollection: aString startingAt: start ]
		  ifFalse: [ self asLowercase findString: (String withAll: aString) asLowercase startingAt: start ]
]

{ #category : 'splitting and joining' }
String >> findTokens: delimiters [
	"As substrings:, but answers an OrderedCollection."

	^ (self substrings: delimiters) asOrderedCollection
]

{ #category : 'splitting and joining' }
String >> findTokens: delimiters escapedBy: quotes [
	"The fields between delimiters, empty ones too. Between quotes, a delimiter or a doubled quote is an ordinary character."

	| fields field source separating quoting |
	separating := (delimiters ifNil: [ '' ]) asString.
	quoting := (quotes ifNil: [ '' ]) asString.
	fields := OrderedCollection new.
	field := String new writeStream.
	source := self readStream.
	source do: [ :each |
		(quoting includes: each)
			ifTrue: [
				[
				field nextPutAll: (source upTo: each).
				source peekFor: each ] whileTrue: [ field nextPut: each ] ]
			ifFalse: [
				(separating includes: each)
					ifTrue: [
						fields addLast: field contents.
						field resetContents ]
					ifFalse: [ field nextPut: each ] ] ].
	(fields isEmpty and: [ field isEmpty ]) ifFalse: [ fields addLast: field contents ].
	^ fields
]

{ #category : 'splitting and joining' }
String >> findTokens: delimiters includes: aString [
	"The first token that has aString in it, or nil."

	^ (self substrings: delimiters) detect: [ :each | each includesSubstring: aString ] ifNone: [ nil ]
]

{ #category : 'splitting and joining' }
String >> findTokens: delimiters keep: keepers [
	"As findTokens:, but each delimiter that is among keepers is a token too."

	| tokens |
	tokens := OrderedCollection new.
	[ :each | delimiters includes: each ] split: self indicesDo: [ :start :stop |
		start <= stop ifTrue: [ tokens addLast: (self copyFrom: start to: stop) ].
		(stop < self size and: [ keepers includes: (self at: stop + 1) ]) ifTrue: [
			tokens addLast: (self at: stop + 1) asString ] ].
	^ tokens
]

{ #category : 'searching' }
String >> findWordStart: aString startingAt: start [
	"Where aString first begins a word, ignoring case, or 0."

	| index |
	index := start - 1.
	[
	index := self findString: aString startingAt: index + 1 caseSensitive: false.
	index <= 1 or: [ (self at: index - 1) isSeparator ] ] whileFalse.
	^ index
]

{ #category : 'enumerating' }
String >> flattenOn: aStream [

	aStream nextPut: self
]

{ #category : 'comparing' }
String >> hash [

	<primitive: 'string.hash'>
	^ self primitiveFailed
]

{ #category : 'comparing' }
String >> howManyMatch: aString [
	"At how many indices we have the same character."

	^ (1 to: (self size min: aString size)) count: [ :index | (self at: index) == (aString at: index) ]
]

{ #category : 'searching' }
String >> includes: anObject [

	^ (self indexOf: anObject startingAt: 1) > 0
]

{ #category : 'testing' }
String >> includesSubString: aString [

	^ self includesSubstring: aString
]

{ #category : 'testing' }
String >> includesSubstring: aString [

	^ (self findString: aString startingAt: 1 caseSensitive: true) > 0 or: [ aString isEmpty ]
]

{ #category : 'testing' }
String >> includesSubstring: aString at: index [

	<primitive: 'string.includesAt'>
	^ index >= 1 and: [ index - 1 <= self size and: [ (self allButFirst: index - 1) beginsWith: aString ] ]
]

{ #category : 'testing' }
String >> includesSubstring: aString caseSensitive: caseSensitive [

	^ (self findString: aString startingAt: 1 caseSensitive: caseSensitive) > 0
]

{ #category : 'searching' }
String >> indexOf: anObject startingAt: start [

	<primitive: 'string.indexOf'>
	^ super indexOf: anObject startingAt: start
]

{ #category : 'searching' }
String >> indexOfAnyOf: characters startingAt: start [

	<primitive: 'string.indexOfAny'>
	^ super indexOfAnyOf: characters startingAt: start
]

{ #category : 'searching' }
String >> indexOfFirstUppercaseCharacter [

	^ self findFirst: [ :each | each isUppercase ]
]

{ #category : 'searching' }
String >> indexOfSubCollection: aSequence startingAt: start [

	^ self findString: aSequence startingAt: start caseSensitive: true
]

{ #category : 'converting' }
String >> initialIntegerOrNil [

	^ self startsWithDigit ifTrue: [ self asInteger ]
]

{ #category : 'testing' }
String >> isAllAlphaNumerics [

	^ self allSatisfy: [ :each | each isAlphaNumeric ]
]

{ #category : 'testing' }
String >> isAllDigits [

	^ self isNotEmpty and: [ self allSatisfy: [ :each | each isDigit ] ]
]

{ #category : 'testing' }
String >> isAllSeparators [

	^ self allSatisfy: [ :each | each isSeparator ]
]

{ #category : 'testing' }
String >> isAsciiString [

	^ self allSatisfy: [ :each | each isAscii ]
]

{ #category : 'testing' }
String >> isByteString [

	^ self isWideString not
]

{ #category : 'testing' }
String >> isLiteral [

	^ true
]

{ #category : 'selectors' }
String >> isLiteralSymbol [
	"Whether my symbol prints without quotes."

	^ self numArgs >= 0 and: [ self size = 1 or: [ self first isSpecial not ] ]
]

{ #category : 'testing' }
String >> isOctetString [

	^ self allSatisfy: [ :each | each isOctetCharacter ]
]

{ #category : 'testing' }
String >> isSelfEvaluating [

	^ true
]

{ #category : 'testing' }
String >> isString [

	^ true
]

{ #category : 'testing' }
String >> isValidGlobalName [

	^ self numArgs = 0 and: [ self first isUppercase ]
]

{ #category : 'testing' }
String >> isWideString [

	^ false
]

{ #category : 'splitting and joining' }
String >> join: aCollection [
	"The elements of aCollection as strings, with me between them."

	^ String streamContents: [ :stream |
		  aCollection do: [ :each | stream nextPutAll: each asString ] separatedBy: [ stream nextPutAll: self ] ]
]

{ #category : 'selectors' }
String >> keywords [
	"'at:put:' gives #('at:' 'put:')."

	^ Array streamContents: [ :keywords |
		  $: split: self indicesDo: [ :start :stop |
			  start <= self size ifTrue: [ keywords nextPut: (self copyFrom: start to: (stop + 1 min: self size)) ] ] ]
]

{ #category : 'searching' }
String >> lastSpacePosition [

	^ self findLast: [ :each | each isSeparator ]
]

{ #category : 'lines' }
String >> lineCorrespondingToIndex: index [

	self lineIndicesDo: [ :start :stop :end | index <= end ifTrue: [ ^ self copyFrom: start to: stop ] ].
	^ ''
]

{ #category : 'lines' }
String >> lineCount [

	| count |
	count := 0.
	self lineIndicesDo: [ :start :stop :end | count := count + 1 ].
	^ count
]

{ #category : 'lines' }
String >> lineIndicesDo: aBlock [
	"aBlock takes where each line starts, where it stops, and where its CR, LF or CRLF stops."

	| crlf start |
	crlf := String crlf.
	start := 1.
	[ start <= self size ] whileTrue: [
		| break end |
		break := self findDelimiters: crlf startingAt: start.
		end := (self includesSubstring: crlf at: break) ifTrue: [ break + 1 ] ifFalse: [ break min: self size ].
		aBlock value: start value: break - 1 value: end.
		start := end + 1 ]
]

{ #category : 'lines' }
String >> lineNumber: number [
	"That line, or nil if there is none."

	| count |
	count := 0.
	self lineIndicesDo: [ :start :stop :end |
		(count := count + 1) = number ifTrue: [ ^ self copyFrom: start to: stop ] ].
	^ nil
]

{ #category : 'lines' }
String >> lineNumberCorrespondingToIndex: index [

	| count |
	count := 0.
	self lineIndicesDo: [ :start :stop :end |
		count := count + 1.
		index <= end ifTrue: [ ^ count ] ].
	^ count
]

{ #category : 'lines' }
String >> lines [
	"An array of my lines, without their CR, LF or CRLF."

	^ Array streamContents: [ :lines | self linesDo: [ :each | lines nextPut: each ] ]
]

{ #category : 'lines' }
String >> linesDo: aBlock [

	self lineIndicesDo: [ :start :stop :end | aBlock value: (self copyFrom: start to: stop) ]
]

{ #category : 'comparing' }
String >> match: text [
	"Whether text fits me as a pattern, ignoring case. * stands for any characters and # for any one."

	| here there star resume |
	here := there := 1.
	[ there <= text size ] whileTrue: [
		| wanted |
		wanted := here <= self size ifTrue: [ self at: here ].
		wanted == $*
			ifTrue: [
				star := here := here + 1.
				resume := there ]
			ifFalse: [
				(wanted == $# or: [ wanted isNotNil and: [ wanted sameAs: (text at: there) ] ])
					ifTrue: [
						here := here + 1.
						there := there + 1 ]
					ifFalse: [
						here := star ifNil: [ ^ false ].
						there := resume := resume + 1 ] ] ].
	^ (self skipDelimiters: '*' startingAt: here) > self size
]

{ #category : 'case' }
String >> normalizeCamelCase [
	"A copy with a space before each word but the first: 'aRedBox' gives 'a Red Box'."

	^ String streamContents: [ :stream |
		  self withIndexDo: [ :each :index |
			  | before |
			  before := self at: index - 1 ifAbsent: [ Character space ].
			  (each isUppercase and: [ (before isUppercase or: [ before isSeparator ]) not ]) ifTrue: [ stream space ].
			  stream nextPut: each ] ]
]

{ #category : 'selectors' }
String >> numArgs [
	"How many arguments I take as a selector, or -1 if I cannot be one."

	<primitive: 'string.numArgs'>
	^ self primitiveFailed
]

{ #category : 'converting' }
String >> numericSuffix [

	^ self stemAndNumericSuffix last
]

{ #category : 'copying' }
String >> onlyLetters [

	^ self select: [ :each | each isLetter ]
]

{ #category : 'printing' }
String >> printOn: aStream [

	self storeOn: aStream
]

{ #category : 'copying' }
String >> repeat: count [

	count < 0 ifTrue: [ ^ self error: 'A string cannot be repeated ' , count printString , ' times' ].
	^ String new: self size * count streamContents: [ :stream | count timesRepeat: [ stream nextPutAll: self ] ]
]

{ #category : 'copying' }
String >> reversed [

	<primitive: 'string.reversed'>
	^ super reversed
]

{ #category : 'converting' }
String >> romanNumber [
	"The value of a Roman numeral such as 'XIV'."

	| total previous |
	(self beginsWith: '-') ifTrue: [ ^ self allButFirst romanNumber negated ].
	total := previous := 0.
	self do: [ :each |
		| worth |
		worth := #( 1 5 10 50 100 500 1000 ) at: ('IVXLCDM' indexOf: each ifAbsent: [
				          ^ self error: self printString , ' is not a Roman numeral' ]).
		total := total + worth - (previous < worth ifTrue: [ 2 * previous ] ifFalse: [ 0 ]).
		previous := worth ].
	^ total
]

{ #category : 'comparing' }
String >> sameAs: aString [
	"Whether we are equal but for case."

	^ (self compare: aString) = 2
]

{ #category : 'searching' }
String >> skipAnySubstring: delimiters startingAt: start [
	"The first index at which none of those strings or characters begins, or my size + 1."

	| index |
	index := start.
	[ index <= self size ] whileTrue: [
		delimiters
			detect: [ :each | each asString isNotEmpty and: [ self includesSubstring: each asString at: index ] ]
			ifFound: [ :each | index := index + each asString size ]
			ifNone: [ ^ index ] ].
	^ self size + 1
]

{ #category : 'searching' }
String >> skipDelimiters: delimiters startingAt: start [
	"The index of the first character that is not one of those, or my size + 1."

	<primitive: 'string.skipAny'>
	start to: self size do: [ :index | (delimiters includes: (self at: index)) ifFalse: [ ^ index ] ].
	^ self size + 1
]

{ #category : 'case' }
String >> splitCamelCase [

	^ self normalizeCamelCase findTokens: ' '
]

{ #category : 'converting' }
String >> squeezeOutNumber [
	"The first number in me, wherever it starts."

	^ Number squeezeNumberOutOfString: self
]

{ #category : 'testing' }
String >> startsWith: prefix [

	^ self beginsWith: prefix
]

{ #category : 'testing' }
String >> startsWithDigit [

	^ self isNotEmpty and: [ self first isDigit ]
]

{ #category : 'converting' }
String >> stemAndNumericSuffix [
	"'page12' gives #('page' 12). The stem is never empty, and a missing suffix is 0."

	| stop |
	stop := ((self findLast: [ :each | each isDigit not ]) max: 1) min: self size.
	^ { self first: stop. (self allButFirst: stop) asInteger ifNil: [ 0 ] }
]

{ #category : 'printing' }
String >> storeOn: aStream [

	aStream
		nextPut: $';
		nextPutAll: (self copyReplaceAll: '''' with: '''''');
		nextPut: $'
]

{ #category : 'converting' }
String >> string [

	^ self
]

{ #category : 'splitting and joining' }
String >> subStrings [

	^ self substrings
]

{ #category : 'splitting and joining' }
String >> subStrings: delimiters [

	^ self substrings: delimiters
]

{ #category : 'splitting and joining' }
String >> substrings [
	"An array of my words."

	^ self substrings: Character separators
]

{ #category : 'splitting and joining' }
String >> substrings: delimiters [
	"An array of the pieces between any of those characters, without the empty ones."

	<primitive: 'string.tokens'>
	delimiters isCharacter ifTrue: [ ^ self substrings: delimiters asString ].
	^ ([ :each | delimiters includes: each ] split: self) asArray reject: [ :each | each isEmpty ]
]

{ #category : 'copying' }
String >> surroundedBy: aString [

	^ aString asString , self , aString asString
]

{ #category : 'copying' }
String >> surroundedBySingleQuotes [

	^ self surroundedBy: ''''
]

{ #category : 'comparing' }
String >> threeWayCompareTo: aString [

	^ self compare: self with: aString
]

{ #category : 'case' }
String >> translateToLowercase [
	"Changes me; asLowercase answers a copy."

	self replaceFrom: 1 to: self size with: self asLowercase startingAt: 1
]

{ #category : 'case' }
String >> translateToUppercase [
	"Changes me; asUppercase answers a copy."

	self replaceFrom: 1 to: self size with: self asUppercase startingAt: 1
]

{ #category : 'case' }
String >> translateWith: table [
	"Changes each character that table has an entry for: the one at its code point + 1."

	self replace: [ :each | table at: each codePoint + 1 ifAbsent: [ each ] ]
]

{ #category : 'converting' }
String >> translated [
	"Strings in code have no translations."

	^ self
]

{ #category : 'trimming' }
String >> trim [

	^ self trimBoth
]

{ #category : 'trimming' }
String >> trimBoth [
	"A copy without the separators at either end."

	<primitive: 'string.trim'>
	^ self primitiveFailed
]

{ #category : 'trimming' }
String >> trimBoth: aBlock [

	^ self trimLeft: aBlock right: aBlock
]

{ #category : 'trimming' }
String >> trimLeft [

	^ self trimLeft: [ :each | each isSeparator ]
]

{ #category : 'trimming' }
String >> trimLeft: aBlock [

	^ self trimLeft: aBlock right: [ :each | false ]
]

{ #category : 'trimming' }
String >> trimLeft: leftBlock right: rightBlock [

	| start stop |
	start := self findFirst: [ :each | (leftBlock value: each) not ].
	start = 0 ifTrue: [ ^ String new ].
	stop := self findLast: [ :each | (rightBlock value: each) not ].
	^ self copyFrom: start to: (stop max: start - 1)
]

{ #category : 'trimming' }
String >> trimRight [

	^ self trimRight: [ :each | each isSeparator ]
]

{ #category : 'trimming' }
String >> trimRight: aBlock [

	^ self trimLeft: [ :each | false ] right: aBlock
]

{ #category : 'trimming' }
String >> trimmed [

	^ self trimBoth
]

{ #category : 'case' }
String >> uncapitalized [

	^ self isEmpty ifTrue: [ self copy ] ifFalse: [ self first asLowercase asString , self allButFirst ]
]

{ #category : 'copying' }
String >> unescapeCharacter: aCharacter [
	"Undoes escapeCharacter:."

	| source |
	source := self readStream.
	^ String streamContents: [ :stream |
		  [
		  stream nextPutAll: (source upTo: aCharacter).
		  source atEnd ] whileFalse: [ stream nextPut: source next ] ]
]

{ #category : 'trimming' }
String >> withBlanksTrimmed [

	^ self trimBoth
]

{ #category : 'trimming' }
String >> withoutLeadingBlanks [

	^ self trimLeft
]

{ #category : 'trimming' }
String >> withoutLeadingDigits [

	^ self trimLeft: [ :each | each isDigit or: [ each isSeparator ] ]
]

{ #category : 'trimming' }
String >> withoutPeriodSuffix [

	^ (self copyUpTo: $.) ifEmpty: [ self ]
]

{ #category : 'trimming' }
String >> withoutPrefix: prefix [

	^ (self beginsWith: prefix) ifTrue: [ self allButFirst: prefix size ] ifFalse: [ self ]
]

{ #category : 'trimming' }
String >> withoutQuoting [
	"Without the pair of single or double quotes around me, if there is one."

	(self size >= 2 and: [ self first == self last and: [ '''"' includes: self first ] ]) ifFalse: [ ^ self ].
	^ self copyFrom: 2 to: self size - 1
]

{ #category : 'trimming' }
String >> withoutSuffix: suffix [

	^ (self endsWith: suffix) ifTrue: [ self allButLast: suffix size ] ifFalse: [ self ]
]

{ #category : 'trimming' }
String >> withoutTrailingBlanks [

	^ self trimRight
]

{ #category : 'trimming' }
String >> withoutTrailingDigits [

	^ self trimRight: [ :each | each isDigit or: [ each isSeparator ] ]
]

{ #category : 'trimming' }
String >> withoutTrailingNewlines [

	^ self trimRight: [ :each | String crlf includes: each ]
]

{ #category : 'searching' }
String >> wordBefore: index [
	"The name or keyword that reaches up to index."

	| head |
	head := self first: index.
	^ head allButFirst: (head findLast: [ :each | each tokenish not ])
]
