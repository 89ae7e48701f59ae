"
I make the cells of a table's column look alike in the window: numbers get the same decimals and grouping, and notes stand back. What commands and the model read stays as it is.
"
Class {
	#name : 'AgentColumnStyle',
	#superclass : 'Object',
	#instVars : [
		'titleWords',
		'badges',
		'figures',
		'words'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentColumnStyle class >> title: aString cells: nodes [

	^ self new setTitle: aString cells: nodes
]

{ #category : 'private' }
AgentColumnStyle >> setTitle: aString cells: nodes [

	| texts |
	titleWords := aString asLowercase substrings: ' .()'.
	texts := nodes select: [ :each | each notNil and: [ each kind == #text and: [ each text isEmptyOrNil not ] ] ].
	badges := nodes select: [ :each | each notNil and: [ each kind == #badge and: [ each text isEmptyOrNil not ] ] ].
	figures := texts select: [ :each | each isNumeric ].
	words := texts select: [ :each | each isNumeric not and: [ each subject isString ] ]
]

{ #category : 'words' }
AgentColumnStyle >> hasWords [

	^ words notEmpty
]

{ #category : 'words' }
AgentColumnStyle >> isWordy [

	^ (words inject: 0 into: [ :sum :each | sum + each text size ]) > (28 * words size)
]

{ #category : 'words' }
AgentColumnStyle >> isTitledAsNotes [

	^ titleWords includesAny: #( 'note' 'notes' 'comment' 'comments' 'remark' 'remarks' 'memo' )
]

{ #category : 'words' }
AgentColumnStyle >> dimWords [

	words do: [ :each | each dim ]
]

{ #category : 'styling' }
AgentColumnStyle >> lineUpBadges [
	"Badges are aligned as figures only if the whole column holds amounts."

	(words isEmpty and: [ badges allSatisfy: [ :each | each subject isNumber or: [ each subject class == Duration or: [ each isAmount: each text ] ] ] ])
		ifTrue: [ badges do: [ :each | each beNumeric ] ]
]

{ #category : 'numbers' }
AgentColumnStyle >> isTitledAsCode [

	^ titleWords notEmpty and: [
		#( 'code' 'id' 'zip' 'postcode' 'no' 'number' '#' 'sku' 'isbn' 'ref' 'phone' 'pin' 'serial' ) includes: titleWords last ]
]

{ #category : 'numbers' }
AgentColumnStyle >> lineUpWith: totalOrNil padding: mayPad [
	"Whole numbers of four digits may be years, unless they are added up or stand among larger ones."

	| isTotalled all places isAmount |
	isTotalled := totalOrNil notNil and: [ totalOrNil isNumeric ].
	all := ((isTotalled ifTrue: [ figures copyWith: totalOrNil ] ifFalse: [ figures ]) collect: [ :each | self partsOf: each ])
		reject: [ :each | each isNil ].
	places := all inject: 0 into: [ :most :each | each third size > 6 ifTrue: [ most ] ifFalse: [ most max: each third size ] ].
	isAmount := isTotalled or: [ places > 0 or: [ self isTitledAsCode not and: [ all anySatisfy: [ :each | each second size > 4 ] ] ] ].
	(isAmount or: [ self isTitledAsCode ]) ifFalse: [ ^ self ].
	all do: [ :each |
		| plain |
		plain := self join: each second and: ((mayPad and: [ each first subject isNumber ])
			ifTrue: [ each third , (String new: (places - each third size max: 0) withAll: $0) ]
			ifFalse: [ each third ]).
		each first shownText: (isAmount ifTrue: [ (NLS formatAmount: plain) ifNil: [ plain ] ] ifFalse: [ plain ]) , each last ]
]

{ #category : 'private' }
AgentColumnStyle >> join: whole and: decimals [

	^ decimals ifEmpty: [ whole ] ifNotEmpty: [ whole , '.' , decimals ]
]

{ #category : 'private' }
AgentColumnStyle >> partsOf: cell [
	"The cell, its digits before and after the point, and its unit. Nil if it is written in a way of its own, as a currency is."

	| text point end unit |
	text := cell text.
	point := self endOfDigitsIn: text from: (text first = $- ifTrue: [ 2 ] ifFalse: [ 1 ]).
	(point > 1 and: [ (text at: point - 1) isDigit ]) ifFalse: [ ^ nil ].
	end := (text at: point ifAbsent: [ nil ]) = $. ifTrue: [ self endOfDigitsIn: text from: point + 1 ] ifFalse: [ point ].
	unit := text allButFirst: end - 1.
	(unit isEmpty or: [ (' %' includes: unit first) and: [ (cell shownText endsWith: unit) and: [ cell subject isNumber or: [ unit = '%' ] ] ] ]) ifFalse: [ ^ nil ].
	(cell subject class == Duration or: [ unit size > 1 and: [ unit second isDigit ] ]) ifTrue: [ ^ nil ].
	"Money may have been written with a point between its thousands."
	(cell subject isNumber and: [ cell subject abs >= 1000 and: [ ((text first: point - 1) count: [ :each | each isDigit ]) < 4 ] ]) ifTrue: [ ^ nil ].
	^ { cell. text first: point - 1. end > point ifTrue: [ text copyFrom: point + 1 to: end - 1 ] ifFalse: [ '' ]. unit }
]

{ #category : 'private' }
AgentColumnStyle >> endOfDigitsIn: text from: start [

	start to: text size do: [ :index | (text at: index) isDigit ifFalse: [ ^ index ] ].
	^ text size + 1
]
