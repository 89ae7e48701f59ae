"
I show a file in a cell: its name, and a small picture if it has one. The window asks me for the picture only when I come into sight.
"
Class {
	#name : 'AgentThumbnailNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'picture'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentThumbnailNode >> file: aFile [

	self show: aFile name.
	picture := aFile picture.
	icon := picture ifNil: [ 'text-x-generic-symbolic' ] ifNotNil: [ 'image-x-generic-symbolic' ].
	picture ifNil: [ ^ self ].
	id := picture identityHash printString , ' ' , picture size printString.
	handler := #activate:.
	self beQuiet
]

{ #category : 'events' }
AgentThumbnailNode >> activate: input [

	^ picture
]
