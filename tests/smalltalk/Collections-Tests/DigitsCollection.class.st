"
I am the least that a collection can be.
"
Class {
	#name : 'DigitsCollection',
	#superclass : 'Collection',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'enumerating' }
DigitsCollection >> do: aBlock [

	#( 3 1 2 ) do: aBlock
]
