"
I read values as people type them, with the reader that tables in files use. Where a text has two meanings, as 1,250 and 3/4/2026 have, the user's locale chooses. Each of my readers answers nil for text that is no such value.

	AgentTypedText numberIn: '$1,250.50'
	AgentTypedText durationIn: '1 h 30'
"
Class {
	#name : 'AgentTypedText',
	#superclass : 'Object',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'numbers' }
AgentTypedText class >> numberIn: aString [
	"An integer, or a ScaledDecimal with the places that were typed."

	^ (self numberAndUnitIn: aString) ifNotNil: [ :reading | reading first ]
]

{ #category : 'numbers' }
AgentTypedText class >> numberAndUnitIn: aString [
	"The number, and the currency or unit beside it, which may be empty."

	^ self numberAndUnitIn: aString decimalMark: nil
]

{ #category : 'numbers' }
AgentTypedText class >> numberAndUnitIn: aString decimalMark: markOrNil [

	^ self numberFrom: (self read: aString decimalMark: markOrNil)
]

{ #category : 'numbers' }
AgentTypedText class >> firstNumberIn: aString [
	"The first number among other words."

	^ (self numberFrom: (self find: aString)) ifNotNil: [ :reading | reading first ]
]

{ #category : 'other values' }
AgentTypedText class >> booleanIn: aString [

	({ 'true'. 'yes'. 'y'. 'on'. '1'. 'x'. '✓'. (NLS at: 'Yes') translated } anySatisfy: [ :each | each sameAs: aString ]) ifTrue: [ ^ true ].
	^ ({ 'false'. 'no'. 'n'. 'off'. '0'. (NLS at: 'No') translated } anySatisfy: [ :each | each sameAs: aString ]) ifTrue: [ false ]
]

{ #category : 'other values' }
AgentTypedText class >> dateIn: aString [
	"Without a year, it is in this one."

	{ NLS at: 'yesterday'. NLS at: 'today'. NLS at: 'tomorrow' } withIndexDo: [ :each :index |
		((each asString sameAs: aString) or: [ each translated sameAs: aString ]) ifTrue: [ ^ Date today addDays: index - 2 ] ].
	^ (self readDate: aString year: Date today year) ifNotNil: [ :parts | Date year: parts first month: parts second day: parts third ]
]

{ #category : 'other values' }
AgentTypedText class >> timeIn: aString [

	^ (self readTime: aString) ifNotNil: [ :seconds | Time fromSeconds: seconds ]
]

{ #category : 'other values' }
AgentTypedText class >> dateAndTimeIn: aString [
	"As the window writes it, with a comma before the time, or as Smalltalk does. A day alone is tried first, or Mar 4, 2027 would be at 20:27."

	(aString includes: $:) ifFalse: [ (self dateIn: aString) ifNotNil: [ :day | ^ DateAndTime date: day time: Time midnight ] ].
	(aString includes: $,) ifFalse: [ ^ [ aString asDateAndTime ] on: Error do: [ nil ] ].
	^ DateAndTime
		date: ((self dateIn: (aString copyUpToLast: $,)) ifNil: [ ^ nil ])
		time: ((self timeIn: (aString copyAfterLast: $,)) ifNil: [ ^ nil ])
]

{ #category : 'other values' }
AgentTypedText class >> durationIn: aString [
	"Such as 1:30, which is hours and minutes, 1:30:15, 90 min, 1.5 h, 1h30 or 2 days 4 h."

	| text seconds |
	text := aString trimBoth.
	(text isEmpty or: [ text size > 100 ]) ifTrue: [ ^ nil ].
	('-−' includes: text first) ifTrue: [
		^ (text size > 1 and: [ ('-−' includes: text second) not ]) ifTrue: [ (self durationIn: text allButFirst) ifNotNil: [ :it | it negated ] ] ].
	seconds := (text includes: $:) ifTrue: [ self secondsOnClock: text ] ifFalse: [ self secondsInParts: (self partsOf: text) ].
	^ seconds ifNotNil: [ Duration nanoSeconds: (seconds * 1000000000) rounded ]
]

{ #category : 'other values' }
AgentTypedText class >> secondsIn: aUnit [
	"How many there are in a unit of time such as 'min'."

	| word |
	word := aUnit asLowercase.
	#( 1 's sec secs second seconds' 60 'm min mins minute minutes' 3600 'h hr hrs hour hours std' 86400 'd day days' 604800 'w wk week weeks' )
		pairsDo: [ :seconds :words | (words substrings includes: word) ifTrue: [ ^ seconds ] ].
	^ (#( 1 2 5 ) anySatisfy: [ :count | (count days privatePhraseWithDays: true) translated asLowercase substrings includes: word ]) ifTrue: [ 86400 ]
]

{ #category : 'private' }
AgentTypedText class >> secondsOnClock: aString [

	| unit parts |
	unit := aString select: [ :each | each isLetter ].
	parts := (aString copyWithoutAll: unit) trimBoth.
	(parts matchesRegex: '[0-9]*\:[0-5][0-9](\:[0-5][0-9]([.,][0-9]+)?)?') ifFalse: [ ^ nil ].
	parts := (('0' , parts copyReplaceAll: ',' with: '.') substrings: ':') asArray collect: [ :each | each asNumber ].
	parts size = 2 ifTrue: [ parts := (self secondsIn: unit) = 60 ifTrue: [ #( 0 ) , parts ] ifFalse: [ parts , #( 0 ) ] ].
	(unit isEmpty or: [ #( 60 3600 ) includes: (self secondsIn: unit) ]) ifFalse: [ ^ nil ].
	^ parts inject: 0 into: [ :sum :each | sum * 60 + each ]
]

{ #category : 'private' }
AgentTypedText class >> partsOf: aString [
	"Runs of letters, and what lies between them."

	| parts |
	parts := OrderedCollection new.
	aString do: [ :each |
		(parts notEmpty and: [ parts last last isLetter = each isLetter ])
			ifTrue: [ parts addLast: (parts removeLast copyWith: each) ]
			ifFalse: [ parts addLast: each asString ] ].
	^ (parts collect: [ :each | each trimBoth: [ :it | it isSeparator or: [ it = $, ] ] ]) reject: [ :each | each isEmpty or: [ each = '.' or: [ each = 'and' ] ] ]
]

{ #category : 'private' }
AgentTypedText class >> secondsInParts: parts [
	"Units get smaller from left to right. A last number without one is in the next smaller, as in 1h30."

	| sum last |
	sum := 0.
	1 to: parts size by: 2 do: [ :index |
		| number unit |
		number := self numberIn: (parts at: index).
		unit := index < parts size
			ifTrue: [ self secondsIn: (parts at: index + 1) ]
			ifFalse: [ (last = 3600 or: [ last = 60 ]) ifTrue: [ last / 60 ] ].
		(number isNil or: [ number < 0 or: [ number > 1000000000 or: [ unit isNil or: [ last notNil and: [ unit >= last ] ] ] ] ]) ifTrue: [ ^ nil ].
		sum := sum + (number asFraction * unit).
		last := unit ].
	^ last ifNotNil: [ sum ]
]

{ #category : 'private' }
AgentTypedText class >> numberFrom: reading [

	| exact |
	reading ifNil: [ ^ nil ].
	exact := reading first * (10 ** reading second).
	^ { reading second < 0 ifTrue: [ exact asScaledDecimal: reading second negated ] ifFalse: [ exact ]. reading third }
]

{ #category : 'private' }
AgentTypedText class >> read: aString decimalMark: markOrNil [
	"The digits, the power of ten that they count in, and the unit."

	<primitive: 'view.readNumber'>
	^ nil
]

{ #category : 'private' }
AgentTypedText class >> find: aString [

	<primitive: 'view.findNumber'>
	^ nil
]

{ #category : 'private' }
AgentTypedText class >> readDate: aString year: anInteger [

	<primitive: 'view.readDate'>
	^ nil
]

{ #category : 'private' }
AgentTypedText class >> readTime: aString [

	<primitive: 'view.readTime'>
	^ nil
]
