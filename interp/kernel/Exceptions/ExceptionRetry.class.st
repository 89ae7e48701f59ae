"
What a handler makes its on:do: answer to have it start again. Nothing else sees one.
"
Class {
	#name : 'ExceptionRetry',
	#superclass : 'Object',
	#instVars : [
		'block'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
ExceptionRetry >> block [

	^ block
]

{ #category : 'accessing' }
ExceptionRetry >> block: aBlock [

	block := aBlock
]
