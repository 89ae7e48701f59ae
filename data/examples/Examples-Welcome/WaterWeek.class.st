"
Charts the last seven days of a WaterTracker against its goal. It can show sample figures for the days before the tracker was made; the tracker never holds those.
"
Class {
	#name : 'WaterWeek',
	#superclass : 'AgentWidget',
	#instVars : [
		'tracker',
		'samples'
	],
	#category : 'Examples-Welcome',
	#package : 'Examples-Welcome'
}

{ #category : 'instance creation' }
WaterWeek class >> on: aWaterTracker [

	^ self new tracker: aWaterTracker
]

{ #category : 'initialization' }
WaterWeek >> initialize [

	super initialize.
	samples := Dictionary new
]

{ #category : 'accessing' }
WaterWeek >> glassesOn: aDate [

	^ samples at: aDate ifAbsent: [ tracker glassesOn: aDate ]
]

{ #category : 'accessing' }
WaterWeek >> tracker: aWaterTracker [

	tracker := aWaterTracker
]

{ #category : 'accessing' }
WaterWeek >> title [

	^ (NLS at: 'This Week') translated
]

{ #category : 'accessing' }
WaterWeek >> describe [

	^ 'a chart of the water drunk in the last seven days'
]

{ #category : 'rendering' }
WaterWeek >> renderOn: ui [

	| days |
	days := (-6 to: 0) collect: [ :offset | Date today addDays: offset ].
	(days anySatisfy: [ :day | samples includesKey: day ]) ifTrue: [
		ui row: [
			(ui badge: (NLS at: 'Sample data')) color: #warning.
			ui spacer.
			(ui button: (NLS at: 'Clear samples') do: [ samples removeAll ]) flat ] ].
	(ui chart: #line)
		series: (NLS at: 'Glasses') data: (days collect: [ :day | (NLS weekdayOf: day) -> (self glassesOn: day) ]);
		series: (NLS at: 'Goal') data: (days collect: [ :day | (NLS weekdayOf: day) -> tracker goal ])
]

{ #category : 'samples' }
WaterWeek >> addSamples [

	#(6 9 7 8 4 5) withIndexDo: [ :count :daysAgo | samples at: (Date today addDays: daysAgo negated) put: count ]
]
