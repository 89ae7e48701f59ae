"
The steps of a project, and when each is done. Drag a bar to move it, or one of its ends to stretch it.
"
Class { #name : 'ProjectTimeline', #superclass : 'AgentWidget', #instVars : [ 'tasks', 'chosen', 'samples' ], #category : 'Examples-Gallery', #package : 'Examples-Gallery' }

ProjectTimeline class >> example [
	^ self new samples: ({
		{ NLS at: 'Measure the shop'. -16. -12. #success }. { NLS at: 'Draw the plans'. -12. -3. #success }.
		{ NLS at: 'Wait for the permit'. -4. 12. #warning }. { NLS at: 'Wiring'. 6. 16. #accent }.
		{ NLS at: 'Build the shelves'. 13. 27. #accent }. { NLS at: 'Paint'. 24. 31. #accent }.
		{ NLS at: 'Opening day'. 35. 35. #error } } collect: [ :each |
			AgentEvent title: each first translated start: (Date today addDays: each second) end: (Date today addDays: each third) color: each last ])
]

ProjectTimeline >> initialize [ super initialize. tasks := OrderedCollection new ]

ProjectTimeline >> title [ ^ (NLS at: 'Project Timeline') translated ]

ProjectTimeline >> samples: someEvents [ samples := tasks addAll: someEvents ]

ProjectTimeline >> add: aString [
	"A new task takes the week after the last."
	tasks add: (AgentEvent title: aString start: (tasks ifEmpty: [ Date today ] ifNotEmpty: [ tasks last end next ]) end: 1 week)
]

ProjectTimeline >> renderOn: ui [
	(ui timeline: tasks) onSelect: [ :task | chosen := task ]; onMove: [ :task :start :end | task start: start end: end ].
	chosen ifNotNil: [
		ui row: [
			(ui field: (NLS at: 'Title') value: chosen title onChange: [ :text | chosen title: text ]) labelHidden.
			ui button: (NLS at: 'Remove') do: [ tasks remove: chosen. chosen := nil ] ] ].
	ui row: [
		ui field: (NLS at: 'New task') onSubmit: #add:.
		samples ifNotNil: [ (ui button: (NLS at: 'Clear samples') do: [ tasks removeAllFoundIn: samples. samples := chosen := nil ]) flat ] ]
]
