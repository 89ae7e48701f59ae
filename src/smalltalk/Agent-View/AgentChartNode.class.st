"
I am a chart. Data is a dictionary or a list of pairs, label -> number; a list of points; or a list of numbers. On a line or a scatter chart, labels that are all numbers or all dates are spaced by their value. A value that is nil or NaN is left out.

	(ui chart: #line)
		series: 'Porto' data: { 'Mon' -> 14. 'Tue' -> 16 };
		series: 'Oslo' data: { 'Mon' -> 2. 'Tue' -> -1 }
"
Class {
	#name : 'AgentChartNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'series'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'accessing' }
AgentChartNode >> series: name data: data [

	| points |
	points := OrderedCollection new.
	data isDictionary
		ifTrue: [ data keysAndValuesDo: [ :key :value | points add: key -> (self measure: value) ] ]
		ifFalse: [
			(data isKindOf: Bag)
				ifTrue: [ data doWithOccurrences: [ :each :count | points add: each -> count ] ]
				ifFalse: [
					(view itemsIn: data example: 'ui chart: #bar data: { ''Food'' -> 120. ''Rent'' -> 700 }')
						withIndexDo: [ :each :index | points add: (self pointFor: each at: index) ] ] ].
	series add: name -> (points reject: [ :each | each key isNil and: [ text ~= 'bar' and: [ text ~= 'pie' ] ] ])
]

{ #category : 'private' }
AgentChartNode >> style: aSymbol [

	(aSymbol isString and: [ #(#line #bar #pie #scatter) includes: aSymbol asSymbol ]) ifFalse: [
		view refuse: aSymbol because: 'A chart is a #line, #bar, #pie or #scatter, as in ui chart: #bar data: totals' ].
	text := aSymbol asString.
	series := OrderedCollection new
]

{ #category : 'private' }
AgentChartNode >> pointFor: anObject at: index [

	(anObject isKindOf: Association) ifTrue: [ ^ anObject key -> (self measure: anObject value) ].
	anObject isPoint ifTrue: [ ^ anObject x -> (self measure: anObject y) ].
	((anObject isKindOf: Array) and: [ anObject size = 2 ]) ifTrue: [ ^ anObject first -> (self measure: anObject second) ].
	^ index -> (self measure: anObject)
]

{ #category : 'private' }
AgentChartNode >> measure: anObject [

	(anObject isNil or: [ anObject isUnknown ]) ifTrue: [ ^ nil ].
	anObject isNumber ifFalse: [
		view refuse: anObject because: 'The data of a chart are pairs of a label and a number, as in { ''Food'' -> 120 }. For several series, send series:data: to ui chart: #line' ].
	^ anObject asFloat isFinite ifTrue: [ anObject ]
]

{ #category : 'private' }
AgentChartNode >> allLabels: aBlock [

	^ series allSatisfy: [ :each | each value allSatisfy: [ :point | aBlock value: point key ] ]
]

{ #category : 'private' }
AgentChartNode >> plot [
	"Runs when the render is over, and no more series can come."

	(text = 'line' or: [ text = 'scatter' ]) ifTrue: [
		(self allLabels: [ :each | each isNumber ]) ifTrue: [ ^ self plotAt: [ :x :nth | x ] ].
		(self allLabels: [ :each | (each isKindOf: Date) or: [ each isKindOf: DateAndTime ] ]) ifTrue: [
			label := 'time'.
			^ self plotAt: [ :x :nth | self secondsFor: x ] ] ].
	self plotCategories
]

{ #category : 'private' }
AgentChartNode >> secondsFor: aDateOrTime [
	"Since 1970, by the clock on the wall."

	^ (aDateOrTime isKindOf: Date)
		ifTrue: [ aDateOrTime julianDayNumber - 2440588 * 86400 ]
		ifFalse: [ aDateOrTime asUnixTime + aDateOrTime offset asSeconds ]
]

{ #category : 'private' }
AgentChartNode >> plotCategories [
	"Series share a category by its label. One that a series repeats, like the M of March and May, is a new category."

	| positions |
	positions := Dictionary new.
	strings := OrderedCollection new.
	self plotAt: [ :x :nth |
		positions at: x -> nth ifAbsentPut: [
			strings add: x.
			strings size - 1 ] ].
	self name: strings formattedBy: #yourself
]

{ #category : 'private' }
AgentChartNode >> plotAt: aBlock [

	series do: [ :each |
		| node coordinates values counts |
		node := self addChild: (AgentViewNode kind: #series in: view).
		each key ifNotNil: [ node label: each key ].
		coordinates := OrderedCollection new.
		values := formatter ifNotNil: [ OrderedCollection new ].
		counts := strings ifNotNil: [ Bag new ].
		each value do: [ :point |
			| x |
			x := aBlock value: point key value: (counts ifNotNil: [ counts add: point key; occurrencesOf: point key ]).
			point value ifNotNil: [ :y |
				coordinates add: x; add: y.
				values ifNotNil: [ values add: y ] ] ].
		node numbers: coordinates.
		values ifNotNil: [ node name: values formattedBy: [ :y | formatter cull: y ] ] ]
]
