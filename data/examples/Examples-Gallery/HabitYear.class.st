"
A year of one habit. Click a day to mark it as done, and again to take that back.
"
Class {
	#name : 'HabitYear',
	#superclass : 'AgentWidget',
	#instVars : [ 'days', 'samples' ],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

HabitYear class >> example [ ^ self new addSamples ]
HabitYear >> initialize [ super initialize. days := Set new. samples := #() ]
HabitYear >> title [ ^ (NLS at: 'Habit Year') translated ]

HabitYear >> addSamples [
	samples := ((1 to: 364) select: [ :ago | ago < 13 or: [ ago * ago \\ 37 > (ago // 20 + 4) ] ]) collect: [ :ago | Date today addDays: ago negated ].
	days addAll: samples
]

HabitYear >> toggle: day [ samples := samples copyWithout: day. days remove: day ifAbsent: [ days add: day ] ]

HabitYear >> streak [
	| last |
	last := (days includes: Date today) ifTrue: [ Date today ] ifFalse: [ Date yesterday ].
	^ (0 to: days size) detect: [ :ago | (days includes: (last addDays: ago negated)) not ]
]

HabitYear >> renderOn: ui [
	ui row: [
		ui heading: (NLS at: '%1 day in a row' plural: '%1 days in a row' with: self streak).
		ui spacer.
		samples ifNotEmpty: [
			(ui badge: (NLS at: 'Sample data')) color: #warning.
			(ui button: (NLS at: 'Clear samples') do: [ days removeAll: samples. samples := #() ]) flat ].
		ui checkbox: (NLS at: 'Done today') value: (days includes: Date today) onChange: [ self toggle: Date today ] ].
	(ui heatmap: days) color: #success; onSelect: [ :day | self toggle: day ]
]
