"
I am a set that hashes and compares its elements with the blocks that it is given.
"
Class {
	#name : 'PluggableSet',
	#superclass : 'Set',
	#type : 'pluggableSet',
	#instVars : [
		'hashBlock',
		'equalBlock'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'enumerating' }
PluggableSet >> collect: aBlock [

	^ self collect: aBlock as: Set
]

{ #category : 'copying' }
PluggableSet >> copyEmpty [

	^ super copyEmpty hashBlock: hashBlock; equalBlock: equalBlock; yourself
]

{ #category : 'accessing' }
PluggableSet >> equalBlock [

	^ equalBlock
]

{ #category : 'accessing' }
PluggableSet >> equalBlock: aBlock [

	equalBlock := aBlock
]

{ #category : 'accessing' }
PluggableSet >> hashBlock [

	^ hashBlock
]

{ #category : 'accessing' }
PluggableSet >> hashBlock: aBlock [

	hashBlock := aBlock.
	self rehash
]

{ #category : 'private' }
PluggableSet >> tableHashOf: key [

	^ super tableHashOf: (hashBlock ifNil: [ key ] ifNotNil: [ hashBlock value: key ])
]

{ #category : 'private' }
PluggableSet >> is: key sameAs: other [

	^ equalBlock ifNil: [ key = other ] ifNotNil: [ equalBlock value: key value: other ]
]
