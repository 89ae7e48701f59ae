Extension { #name : 'AgentFileColumn' }

{ #category : '*Agent-Tables' }
AgentFileColumn >> copyInto: records [
	"Puts my cells in the records, and answers the AgentTableColumn that suits them. A cell that does not suit it is copied as it is."

	| cells column |
	cells := (self cellsFrom: 1 to: records size) collect: [ :each | (each isKindOf: DateAndTime) ifTrue: [ self textOfMoment: each ] ifFalse: [ each ] ].
	records with: cells do: [ :record :cell | record at: name put: cell ].
	column := AgentTableColumn name: name kind: (self fieldKindFor: cells).
	unit ifNotNil: [ column unit: unit ].
	column isTotalled: column kind == #money.
	column kind == #choice ifTrue: [ column setOptions: (cells copyWithout: nil) ].
	column convert: records from: (AgentField kind: #text).
	^ column
]

{ #category : '*Agent-Tables' }
AgentFileColumn >> textOfMoment: aDateAndTime [
	"No kind of field holds both a day and a time. Written like this, they still sort."

	^ aDateAndTime offset = aDateAndTime asLocal offset
		ifTrue: [ aDateAndTime asDate yyyymmdd , ' ' , aDateAndTime asTime print24 ]
		ifFalse: [ aDateAndTime printString ]
]

{ #category : '*Agent-Tables' }
AgentFileColumn >> fieldKindFor: cells [

	kind == #number ifTrue: [
		unit = '%' ifTrue: [ ^ #percent ].
		^ (unit ifNil: [ decimals = 2 ] ifNotNil: [ (AgentTableColumn currencyIn: unit) notNil ]) ifTrue: [ #money ] ifFalse: [ #number ] ].
	(kind == #date or: [ kind == #boolean ]) ifTrue: [ ^ kind ].
	^ kind == #text ifTrue: [ self fieldKindForTexts: (cells copyWithout: nil) ] ifFalse: [ #text ]
]

{ #category : '*Agent-Tables' }
AgentFileColumn >> fieldKindForTexts: texts [
	"A few single words that come again and again are a choice. Names and phrases stay text, since a choice would refuse the next new one."

	| distinct |
	(texts notEmpty and: [ texts allSatisfy: [ :each | each isString ] ]) ifFalse: [ ^ #text ].
	(texts anySatisfy: [ :each | each includes: Character lf ]) ifTrue: [ ^ #longText ].
	(texts allSatisfy: [ :each | (each beginsWith: 'https://') or: [ each beginsWith: 'http://' ] ]) ifTrue: [ ^ #url ].
	distinct := texts asSet.
	(distinct allSatisfy: [ :each | #( 'yes' 'no' ) includes: each asLowercase ]) ifTrue: [ ^ #boolean ].
	(distinct anySatisfy: [ :each | each includes: Character space ]) ifTrue: [ ^ #text ].
	^ ((distinct size between: 2 and: 12) and: [ texts size >= (distinct size * 4) ]) ifTrue: [ #choice ] ifFalse: [ #text ]
]
