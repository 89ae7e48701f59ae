"Cards that each get at what they show in another way."

Class { #name : 'Holder', #superclass : 'AgentWidget', #instVars : [ 'held' ] }
Holder >> held [ ^ held ]
Holder >> held: anObject [ held := anObject ]
Holder >> renderOn: ui [ ui text: 'holds ' , self words ]
Holder >> words [ ^ (held isKindOf: Holder) ifTrue: [ held words ] ifFalse: [ held value printString ] ]

Class { #name : 'Shelf', #superclass : 'Object', #classVars : [ 'Label' ] }
Shelf class >> label [ ^ Label ]
Shelf class >> label: aString [ Label := aString ]

Class { #name : 'ShelfReader', #superclass : 'AgentWidget' }
ShelfReader >> renderOn: ui [ ui text: Shelf label ]

Class { #name : 'GlobalReader', #superclass : 'AgentWidget' }
GlobalReader >> renderOn: ui [ ui text: Motto ]

Class { #name : 'FactReader', #superclass : 'AgentWidget' }
FactReader >> renderOn: ui [
	ui text: 'lives in ' , (AgentKnowledge at: #city ifAbsent: [ 'nowhere' ]).
	(3 respondsTo: #flavour) ifTrue: [ ui text: 3 flavour ]
]

Class { #name : 'CanvasReader', #superclass : 'AgentWidget' }
CanvasReader >> renderOn: ui [ ui text: 'counted' , AgentCanvas current cards size printString ]
