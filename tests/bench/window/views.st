"A counter over a view of some size. Each press of + changes one of the view's items."
Class { #name : 'Sample', #superclass : 'AgentWidget', #instVars : [ 'count', 'items' ] }
Sample >> size: n [ count := 0. items := (1 to: n) asOrderedCollection collect: [ :i | self item: i ] ]
Sample >> item: i [ ^ i ]
Sample >> change [ items at: 1 put: (self item: items size + count) ]
Sample >> day: i [ ^ Date today addDays: i ]
Sample >> amount: i [ ^ i * 7919 \\ 1000 ]
Sample >> renderOn: ui [
	ui row: [ ui text: count. ui button: '+' do: [ count := count + 1. self change ] ].
	self viewOn: ui
]
Sample >> viewOn: ui [ ]

Class { #name : 'RecordsSample', #superclass : 'Sample' }
RecordsSample >> item: i [
	^ Dictionary new at: 'Name' put: 'Part ' , i printString; at: 'Count' put: (self amount: i);
		at: 'Price' put: ((self amount: i + 1) / 100 asScaledDecimal: 2); at: 'Bought' put: (self day: i \\ 900); yourself
]
RecordsSample >> change [ items first at: 'Count' put: count ]
RecordsSample >> viewOn: ui [
	(ui records: items fields: {
		'Name' -> #text. 'Count' -> #integer. 'Price' -> (AgentField money: 'EUR'). 'Bought' -> #date.
		'Worth' -> [ :part | (part at: 'Count') * (part at: 'Price') ] })
		totals: #('Count' 'Worth')
]

Class { #name : 'TableSample', #superclass : 'RecordsSample' }
TableSample >> viewOn: ui [
	(ui table: items columns: (#('Name' 'Count' 'Price' 'Bought') collect: [ :key | key -> [ :part | part at: key ] ]))
		totals: #('Count')
]

Class { #name : 'FormSample', #superclass : 'Sample' }
FormSample >> item: i [
	^ 'Field ' , i printString -> (#(#text #money #date #duration #rating #boolean) atWrap: i)
]
FormSample >> viewOn: ui [ ui form: 'Add' fields: items onSubmit: [ ] ]

Class { #name : 'DonutSample', #superclass : 'Sample' }
DonutSample >> item: i [ ^ 'Kind ' , i printString -> (self amount: i) ]
DonutSample >> viewOn: ui [ ui chart: #donut data: items ]

Class { #name : 'StackedBarSample', #superclass : 'DonutSample' }
StackedBarSample >> viewOn: ui [
	(ui chart: #stackedBar) series: 'In' data: items; series: 'Out' data: items reversed
]

Class { #name : 'AreaSample', #superclass : 'Sample' }
AreaSample >> item: i [ ^ (self day: i negated) -> (self amount: i) ]
AreaSample >> viewOn: ui [ ui chart: #area data: items ]

Class { #name : 'HeatmapSample', #superclass : 'AreaSample' }
HeatmapSample >> viewOn: ui [ ui heatmap: items ]

Class { #name : 'MonthSample', #superclass : 'Sample' }
MonthSample >> item: i [
	| start |
	start := (self day: i \\ 60 - 30) asDateAndTime + (i \\ 11 + 8) hours.
	^ AgentEvent title: 'Visit ' , i printString start: start end: start + 1 hour
]
MonthSample >> change [ items at: 30 put: (self item: 30 + (count * 60)) ]
MonthSample >> viewOn: ui [ ui calendar: #month events: items ]

Class { #name : 'WeekSample', #superclass : 'MonthSample' }
WeekSample >> viewOn: ui [ ui calendar: #week events: items ]

Class { #name : 'TimelineSample', #superclass : 'Sample' }
TimelineSample >> item: i [ ^ AgentEvent title: 'Task ' , i printString start: (self day: i) end: (self day: i + 9) ]
TimelineSample >> viewOn: ui [ ui timeline: items ]

Class { #name : 'MapSample', #superclass : 'Sample' }
MapSample >> item: i [ ^ 41.1 + ((i / 40) sin / 20) @ (-8.6 + (i / 5000)) ]
MapSample >> viewOn: ui [
	| map |
	map := ui map route: items; yourself.
	1 to: items size by: 25 do: [ :i | map marker: (items at: i) label: 'Stop ' , i printString ]
]

Class { #name : 'QrCodeSample', #superclass : 'Sample' }
QrCodeSample >> item: i [ ^ Character value: i \\ 26 + 97 ]
QrCodeSample >> viewOn: ui [ ui qrCode: (String withAll: items) ]

Class { #name : 'SketchSample', #superclass : 'Sample' }
SketchSample >> item: i [ ^ (1 to: 30) collect: [ :step | (self amount: i) \\ 400 + (step * 3) @ (i * 37 \\ 280 + (step sin * 9)) ] ]
SketchSample >> change [ items add: (self item: items size + 1) ]
SketchSample >> viewOn: ui [
	(ui draw: 500 @ 300 with: [ :pen | items do: [ :stroke | pen polyline: stroke ] ]) onDrag: [ ]
]
