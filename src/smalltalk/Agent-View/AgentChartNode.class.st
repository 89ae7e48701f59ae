"
I am a chart. Data is a dictionary or a list of pairs, label -> number; a list of points; or a list of numbers. A value may also be a Duration. On a line, an area or a scatter chart, labels that are all numbers or all dates are spaced by their value. A value that is nil or NaN is left out.

	(ui chart: #line)
		series: 'Porto' data: { 'Mon' -> 14. 'Tue' -> 16 };
		series: 'Oslo' data: { 'Mon' -> 2. 'Tue' -> -1 }
"
Class {
	#name : 'AgentChartNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'series',
		'colors',
		'labels',
		'hasUnits'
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
	series add: name -> (points reject: [ :each | each key isNil and: [ self isContinuous ] ])
]

{ #category : 'accessing' }
AgentChartNode >> series: name data: data color: aColor [

	self series: name data: data.
	colors at: series size put: aColor
]

{ #category : 'events' }
AgentChartNode >> onSelect: aBlock [
	"The block gets the label of the bar, slice or point that the user picks, as it was in the data."

	self handler: aBlock.
	amount := 1
]

{ #category : 'private' }
AgentChartNode >> valueFor: x [
	"The window names a point by its place on the axis."

	^ labels at: x asFloat
]

{ #category : 'private' }
AgentChartNode >> isContinuous [

	^ #('line' 'area' 'scatter') includes: text
]

{ #category : 'private' }
AgentChartNode >> style: aSymbol [

	(aSymbol isString and: [ #(#line #area #bar #stackedBar #pie #donut #scatter) includes: aSymbol asSymbol ]) ifFalse: [
		view refuse: aSymbol because: 'A chart is a #line, #area, #bar, #stackedBar, #pie, #donut or #scatter, as in ui chart: #bar data: totals' ].
	text := aSymbol asString.
	series := OrderedCollection new.
	colors := Dictionary new.
	hasUnits := false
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
	(anObject class == Duration or: [ anObject class == ScaledDecimal ]) ifTrue: [
		hasUnits := true.
		^ anObject ].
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

	self isContinuous ifTrue: [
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
	(strings allSatisfy: [ :each | each isKindOf: Date ]) ifTrue: [
		numbers := strings collect: [ :each | (self secondsFor: each) // 86400 ] ].
	self name: strings formattedBy: #yourself
]

{ #category : 'private' }
AgentChartNode >> plotAt: aBlock [

	handler ifNotNil: [ labels := Dictionary new ].
	series withIndexDo: [ :each :index |
		| node |
		node := self addChild: (AgentViewNode kind: #series in: view).
		each key ifNotNil: [ node label: each key ].
		node color: (colors at: index ifAbsent: [ nil ]).
		(self plot: each value on: node at: aBlock) ifNotNil: [ :values | self describe: values on: node ] ]
]

{ #category : 'private' }
AgentChartNode >> plot: points on: aNode at: aBlock [
	"Answers the values that are shown, or nil if they are plain numbers, which the window writes itself."

	| coordinates values counts |
	coordinates := OrderedCollection new.
	values := (hasUnits or: [ formatter notNil ]) ifTrue: [ OrderedCollection new ].
	counts := strings ifNotNil: [ Bag new ].
	points do: [ :point |
		| x |
		x := aBlock value: point key value: (counts ifNotNil: [ counts add: point key; occurrencesOf: point key ]).
		point value ifNotNil: [ :y |
			coordinates add: x; add: (self heightOf: y).
			labels ifNotNil: [ labels at: x asFloat put: point key ].
			values ifNotNil: [ values add: y ] ] ].
	aNode numbers: coordinates.
	^ values
]

{ #category : 'private' }
AgentChartNode >> heightOf: aValue [

	^ aValue isNumber ifTrue: [ aValue ] ifFalse: [ aValue asMilliSeconds / 1000 ]
]

{ #category : 'private' }
AgentChartNode >> describe: values on: aNode [
	"Among durations there may be a plain 0, as the sum of none."

	| hasDurations format |
	hasDurations := values anySatisfy: [ :each | each isNumber not ].
	hasDurations ifTrue: [ aNode show: 'duration' ].
	format := formatter ifNil: [ #yourself ].
	text = 'donut' ifTrue: [
		| total |
		total := values inject: 0 into: [ :sum :each | sum + ((self heightOf: each) max: 0) ].
		values add: (hasDurations ifTrue: [ total seconds ] ifFalse: [ total ]) ].
	aNode name: values formattedBy: [ :each | format cull: each ]
]
