"
Your week, hour by hour. Click a time and type to add an event. Drag an event to move it, or its edge to stretch it.
"
Class { #name : 'WeekPlanner', #superclass : 'AgentWidget', #instVars : [ 'events', 'slot', 'chosen', 'samples' ], #category : 'Examples-Gallery', #package : 'Examples-Gallery' }

WeekPlanner class >> example [
	| monday |
	monday := Date tomorrow previous: #Monday.
	^ self new samples: ({
		{ NLS at: 'Team meeting'. 0. 9. 10.5. #accent }. { NLS at: 'Write the quote'. 1. 9.5. 12. #accent }.
		{ NLS at: 'Lunch with Ana'. 1. 13. 14. #success }. { NLS at: 'Dentist'. 2. 11. 12. #error }.
		{ NLS at: 'Workshop'. 3. 10. 13. #warning }. { NLS at: 'Send invoices'. 4. 14. 15.5. #accent }.
		{ NLS at: 'Market'. 5. 9. 11. #success } } collect: [ :each | | day |
			day := monday addDays: each second.
			AgentEvent title: each first translated start: day start + each third hours end: day start + each fourth hours color: each last ])
]

WeekPlanner >> initialize [ super initialize. events := OrderedCollection new ]

WeekPlanner >> title [ ^ (NLS at: 'Week Planner') translated ]

WeekPlanner >> samples: someEvents [ samples := events addAll: someEvents ]

WeekPlanner >> select: eventOrDate at: aTime [
	chosen := (eventOrDate isKindOf: AgentEvent) ifTrue: [ eventOrDate ].
	chosen ifNil: [ slot := aTime ifNil: [ eventOrDate ] ifNotNil: [ DateAndTime date: eventOrDate time: aTime ] ]
]

WeekPlanner >> renderOn: ui [
	| start |
	start := slot ifNil: [ Date today ].
	(ui calendar: #week events: events) onSelect: #select:at:; onMove: [ :event :from :to | event start: from end: to ].
	ui row: [ chosen
		ifNil: [ ui field: ((NLS at: 'New event on %1') with: start) onSubmit: [ :text | events add: (AgentEvent title: text start: start end: 1 hour) ] ]
		ifNotNil: [
			(ui field: (NLS at: 'Title') value: chosen title onChange: [ :text | chosen title: text ]) labelHidden.
			ui button: (NLS at: 'Remove') do: [ events remove: chosen. chosen := nil ] ].
		samples ifNotNil: [ (ui button: (NLS at: 'Clear samples') do: [ events removeAllFoundIn: samples. samples := chosen := nil ]) flat ] ]
]
