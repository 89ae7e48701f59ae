"
The nodes that a query found, in document order.
"
Class {
	#name : 'XMLNodeList',
	#superclass : 'OrderedCollection',
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'accessing' }
XMLNodeList >> stringValue [
	"Of the first, or empty."

	^ self ifEmpty: [ '' ] ifNotEmpty: [ self first contentString ]
]

{ #category : 'enumerating' }
XMLNodeList >> collect: aBlock [

	^ self collect: aBlock as: OrderedCollection
]
