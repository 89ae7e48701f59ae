"
I am a calendar of small squares, with a column for each week. Numbers of the same day are added up, and true counts as 1.

	(ui heatmap: { Date today -> 3. Date yesterday -> 1 }) onSelect: [ :date | self toggle: date ]

If the data name every day from the first to the last, for four weeks or more, I show just those. Otherwise I show the recorded period, of at least thirteen weeks, which reaches today unless the data ended over a year ago. #from:to: chooses other days. I show ten years at most: the latest.
"
Class {
	#name : 'AgentHeatmapNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'totals'
	],
	#category : 'Agent-Pictures',
	#package : 'Agent-Pictures'
}

{ #category : 'accessing' }
AgentHeatmapNode >> from: firstDate to: lastDate [

	min := self dayFor: firstDate.
	max := self dayFor: lastDate.
	min > max ifTrue: [ view refuse: lastDate because: 'The last day of a heat map cannot be before its first' ]
]

{ #category : 'events' }
AgentHeatmapNode >> onSelect: aBlock [
	"The block gets the date."

	self handler: aBlock
]

{ #category : 'private' }
AgentHeatmapNode >> data: data [

	totals := Dictionary new.
	data isDictionary ifTrue: [ ^ self data: data associations asArray ].
	(view itemsIn: ((data isKindOf: Association) ifTrue: [ { data } ] ifFalse: [ data ]) example: self example) do: [ :each |
		(each isKindOf: Association)
			ifTrue: [ self add: each value on: each key ]
			ifFalse: [
				((each isKindOf: Array) and: [ each size = 2 ])
					ifTrue: [ self add: each second on: each first ]
					ifFalse: [ self add: 1 on: each ] ] ]
]

{ #category : 'private' }
AgentHeatmapNode >> example [

	^ 'ui heatmap: { Date today -> 3. Date yesterday -> 1 }'
]

{ #category : 'private' }
AgentHeatmapNode >> add: anObject on: aDate [

	| day number |
	(aDate isNil or: [ aDate isUnknown ]) ifTrue: [ ^ self ].
	day := self dayFor: aDate.
	number := (anObject == true or: [ anObject == false ]) ifTrue: [ view bitFrom: anObject ] ifFalse: [
		(anObject isNumber or: [ anObject isNil or: [ anObject isUnknown ] ]) ifFalse: [
			view refuse: anObject because: 'The value of a day is a number, as in ' , self example ].
		view numberFrom: anObject ].
	totals at: day put: (totals at: day ifAbsent: [ 0 ]) + number
]

{ #category : 'private' }
AgentHeatmapNode >> dayFor: anObject [
	"Counted from 1 January 1970."

	| date |
	date := (anObject isKindOf: Date) ifTrue: [ anObject ] ifFalse: [
		(anObject isString or: [ anObject isKindOf: DateAndTime ]) ifTrue: [ [ anObject asDate ] on: Error do: [ nil ] ] ].
	date ifNil: [ view refuse: anObject because: 'A heat map takes dates, as in ' , self example ].
	^ date julianDayNumber - 2440588
]

{ #category : 'private' }
AgentHeatmapNode >> chooseDaysFor: days [

	| today |
	today := self dayFor: Date today.
	min := days isEmpty ifTrue: [ today ] ifFalse: [ days first ].
	max := days isEmpty ifTrue: [ today ] ifFalse: [ days last ].
	(days size >= 28 and: [ max - min + 1 = days size and: [ handler isNil or: [ totals includes: 0 ] ] ]) ifTrue: [ ^ self ].
	(handler notNil or: [ today - max < 365 ]) ifTrue: [ max := max max: today ].
	min := min min: max - 90
]

{ #category : 'private' }
AgentHeatmapNode >> plot [
	"Runs when the render is over, and the days and the format are known. My text is the day that a trial chooses."

	| days series coordinates |
	days := totals keys asArray sort.
	min ifNil: [ self chooseDaysFor: days ].
	min := min max: max - 3652.
	text := (Date julianDayNumber: (((self dayFor: Date today) max: min) min: max) + 2440588) yyyymmdd.
	days := days select: [ :day | day between: min and: max ].
	coordinates := OrderedCollection new: days size * 2.
	days do: [ :day | coordinates add: day; add: (totals at: day) ].
	series := self addChild: ((AgentViewNode kind: #series in: view) numbers: coordinates).
	formatter ifNotNil: [ series name: (days collect: [ :day | totals at: day ]) formattedBy: [ :number | formatter cull: number ] ]
]

{ #category : 'private' }
AgentHeatmapNode >> valueFor: input [

	^ input ifNotNil: [ Date year: input first month: input second day: input third ]
]
