"
Pharo's name for the generator that everybody shares. Here any generator can be shared, because processes take turns.
"
Class {
	#name : 'SharedRandom',
	#superclass : 'Random',
	#category : 'Random',
	#package : 'Random'
}

{ #category : 'instance creation' }
SharedRandom class >> globalGenerator [

	^ self new
]
