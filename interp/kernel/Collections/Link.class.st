"
I am one element of a linked list, and point to the next. Subclass me to make objects that are their own links.
"
Class {
	#name : 'Link',
	#superclass : 'Object',
	#instVars : [
		'nextLink'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Link class >> nextLink: aLink [

	^ self new nextLink: aLink; yourself
]

{ #category : 'converting' }
Link >> asLink [

	^ self
]

{ #category : 'accessing' }
Link >> next [

	^ nextLink
]

{ #category : 'accessing' }
Link >> nextLink [

	^ nextLink
]

{ #category : 'accessing' }
Link >> nextLink: aLink [

	^ nextLink := aLink
]
