"
I am a regular expression, made with '\d+' asRegex. I remember my last match: after search: or matches:, subexpression: 1 is all of it and subexpression: 2 its first group.

Patterns are Perl's, plus \< and \> for the edges of a word and :isVowel: for a test of a character. A dot also matches a line end, and ^ and $ match at every line.
"
Class {
	#name : 'RxMatcher',
	#superclass : 'Object',
	#instVars : [
		'pattern',
		'ignoreCase',
		'subject',
		'bounds'
	],
	#category : 'Regex',
	#package : 'Regex'
}

{ #category : 'instance creation' }
RxMatcher class >> for: aPattern [

	^ self for: aPattern ignoreCase: false
]

{ #category : 'instance creation' }
RxMatcher class >> for: aPattern ignoreCase: aBoolean [

	^ self new pattern: aPattern ignoreCase: aBoolean
]

{ #category : 'instance creation' }
RxMatcher class >> forString: aString [

	^ self for: aString ignoreCase: false
]

{ #category : 'instance creation' }
RxMatcher class >> forString: aString ignoreCase: aBoolean [

	^ self for: aString ignoreCase: aBoolean
]

{ #category : 'converting' }
RxMatcher >> asRegex [

	^ self
]

{ #category : 'last match' }
RxMatcher >> atEnd [
	"Whether my last match reached the end of its string."

	^ subject isNil or: [ self position >= subject size ]
]

{ #category : 'replacing' }
RxMatcher >> copy: aString replacingMatchesWith: replacement [
	"replacement is taken as it is. To use groups, ask me for subexpression: in copy:translatingMatchesUsing:."

	^ self copy: aString translatingMatchesUsing: [ :each | replacement ]
]

{ #category : 'replacing' }
RxMatcher >> copy: aString translatingMatchesUsing: aBlock [

	| next |
	next := 1.
	^ String streamContents: [ :stream |
		  self eachMatchIn: aString do: [ :start :stop |
			  stream next: start - next putAll: aString startingAt: next.
			  stream nextPutAll: (aBlock value: (aString copyFrom: start to: stop)).
			  next := stop + 1 ].
		  stream next: aString size - next + 1 putAll: aString startingAt: next ]
]

{ #category : 'private' }
RxMatcher >> eachMatchIn: aString do: aBlock [
	"aBlock takes the indices of the first and last character."

	(self find: #all in: aString) do: [ :each |
		subject := aString.
		bounds := each.
		aBlock value: each first + 1 value: each second ]
]

{ #category : 'private' }
RxMatcher >> find: mode in: aString [
	"mode is #whole, #prefix, #first or #all."

	subject := aString.
	bounds := nil.
	^ self find: mode in: aString pattern: pattern ignoreCase: ignoreCase
]

{ #category : 'private' }
RxMatcher >> find: mode in: aString pattern: aPattern ignoreCase: aBoolean [
	"An array with the bounds of each match: where it starts and stops, then the same for each group, as positions between characters."

	<primitive: 'regex.find'>
	^ self error: 'A regular expression matches a string, not ' , (aString printString contractTo: 60)
]

{ #category : 'private' }
RxMatcher >> groupCountOf: aPattern [

	<primitive: 'regex.groupCount'>
	^ RegexSyntaxError signal: 'A pattern must be a string, not ' , aPattern printString
]

{ #category : 'last match' }
RxMatcher >> lastResult [

	^ bounds isNotNil
]

{ #category : 'matching' }
RxMatcher >> matches: aString [
	"Whether all of aString matches."

	^ self try: #whole on: aString
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString [

	^ self matchesIn: aString collect: [ :each | each ]
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString collect: aBlock [

	| results |
	results := OrderedCollection new.
	self matchesIn: aString do: [ :each | results addLast: (aBlock value: each) ].
	^ results
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString do: aBlock [

	self eachMatchIn: aString do: [ :start :stop | aBlock value: (aString copyFrom: start to: stop) ]
]

{ #category : 'enumerating' }
RxMatcher >> matchesOnStream: aStream [

	^ self matchesIn: aStream upToEnd
]

{ #category : 'enumerating' }
RxMatcher >> matchesOnStream: aStream do: aBlock [

	self matchesIn: aStream upToEnd do: aBlock
]

{ #category : 'matching' }
RxMatcher >> matchesPrefix: aString [

	^ self try: #prefix on: aString
]

{ #category : 'matching' }
RxMatcher >> matchesStream: aStream [

	^ self matches: aStream upToEnd
]

{ #category : 'enumerating' }
RxMatcher >> matchingRangesIn: aString [

	| ranges |
	ranges := OrderedCollection new.
	self eachMatchIn: aString do: [ :start :stop | ranges addLast: (start to: stop) ].
	^ ranges
]

{ #category : 'last match' }
RxMatcher >> next [
	"The character after my last match, or nil."

	^ self atEnd ifFalse: [ subject at: self position + 1 ]
]

{ #category : 'private' }
RxMatcher >> pattern: aString ignoreCase: aBoolean [

	pattern := aString copy.
	ignoreCase := aBoolean.
	"Counting the groups reports a malformed pattern now and not at its first use."
	self subexpressionCount
]

{ #category : 'last match' }
RxMatcher >> position [
	"How many characters lie before the end of my last match."

	^ bounds ifNil: [ 0 ] ifNotNil: [ bounds second ]
]

{ #category : 'printing' }
RxMatcher >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; print: pattern; nextPut: $)
]

{ #category : 'matching' }
RxMatcher >> search: aString [
	"Whether any part of aString matches."

	^ self try: #first on: aString
]

{ #category : 'matching' }
RxMatcher >> searchStream: aStream [

	^ self search: aStream upToEnd
]

{ #category : 'enumerating' }
RxMatcher >> split: aString indicesDo: aBlock [
	"A match of no characters splits only between two characters."

	| next |
	next := 1.
	self eachMatchIn: aString do: [ :start :stop |
		(start <= stop or: [ start > next and: [ start <= aString size ] ]) ifTrue: [
			aBlock value: next value: start - 1.
			next := stop + 1 ] ].
	aBlock value: next value: aString size
]

{ #category : 'last match' }
RxMatcher >> subBeginning: index [
	"An array with the position before that subexpression; empty if it matched nothing."

	^ { bounds ifNotNil: [ bounds at: index * 2 - 1 ] } copyWithout: nil
]

{ #category : 'last match' }
RxMatcher >> subEnd: index [

	^ { bounds ifNotNil: [ bounds at: index * 2 ] } copyWithout: nil
]

{ #category : 'last match' }
RxMatcher >> subexpression: index [
	"1 is the whole match and 2 the first group. A group that took no part gives nil."

	^ (self subBeginning: index)
		  ifEmpty: [ nil ]
		  ifNotEmpty: [ :before | subject copyFrom: before first + 1 to: (self subEnd: index) first ]
]

{ #category : 'last match' }
RxMatcher >> subexpressionCount [

	^ (self groupCountOf: pattern) + 1
]

{ #category : 'last match' }
RxMatcher >> subexpressions: index [

	^ { self subexpression: index } copyWithout: nil
]

{ #category : 'private' }
RxMatcher >> try: mode on: aString [

	bounds := (self find: mode in: aString) at: 1 ifAbsent: [ nil ].
	^ self lastResult
]
