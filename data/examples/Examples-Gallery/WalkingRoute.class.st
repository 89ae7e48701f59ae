"
A walk through Lisbon: its stops on a map, to tick off as you reach them.
"
Class {
	#name : 'WalkingRoute',
	#superclass : 'AgentWidget',
	#instVars : [ 'stops', 'visited' ],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

WalkingRoute class >> example [ ^ self new ]

WalkingRoute >> initialize [
	super initialize.
	stops := {
		'Rossio' -> (38.7138 @ -9.1394). 'Carmo' -> (38.7121 @ -9.1403). 'Praça do Comércio' -> (38.7076 @ -9.1365).
		'Sé' -> (38.7098 @ -9.1330). 'Santa Luzia' -> (38.7117 @ -9.1302). 'Castelo' -> (38.7139 @ -9.1335) }.
	visited := Set with: 'Rossio' with: 'Carmo'
]

WalkingRoute >> title [ ^ (NLS at: 'Walking Route') translated ]

WalkingRoute >> toggle: name [ visited remove: name ifAbsent: [ visited add: name ] ]

WalkingRoute >> renderOn: ui [
	| map |
	map := ui map route: (stops collect: [ :stop | stop value ]); onSelect: [ :name | self toggle: name ].
	stops do: [ :stop | map marker: stop value label: stop key color: ((visited includes: stop key) ifTrue: [ #success ]) ].
	ui grid: 2 with: [
		stops do: [ :stop | ui checkbox: stop key value: (visited includes: stop key) onChange: [ self toggle: stop key ] ] ].
	ui progress: visited size / stops size
]
