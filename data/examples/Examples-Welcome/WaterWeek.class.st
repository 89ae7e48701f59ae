"
Charts the last seven days of a WaterTracker against its goal.
"
Class {
	#name : 'WaterWeek',
	#superclass : 'AgentWidget',
	#instVars : [
		'tracker'
	],
	#category : 'Examples-Welcome',
	#package : 'Examples-Welcome'
}

{ #category : 'instance creation' }
WaterWeek class >> on: aWaterTracker [

	^ self new tracker: aWaterTracker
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
	(ui chart: #line)
		series: (NLS at: 'Glasses') data: (days collect: [ :day | (NLS weekdayOf: day) -> (tracker glassesOn: day) ]);
		series: (NLS at: 'Goal') data: (days collect: [ :day | (NLS weekdayOf: day) -> tracker goal ])
]
