"
One-line HTTP requests, each of which answers a ZnResponse: (ZnEasy get: 'https://example.org') contents.
"
Class {
	#name : 'ZnEasy',
	#superclass : 'Object',
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'requests' }
ZnEasy class >> get: aUrl [

	^ ZnClient new get: aUrl; response
]

{ #category : 'requests' }
ZnEasy class >> get: aUrl username: user password: password [

	^ ZnClient new username: user password: password; get: aUrl; response
]

{ #category : 'requests' }
ZnEasy class >> head: aUrl [

	^ ZnClient new head: aUrl; response
]

{ #category : 'requests' }
ZnEasy class >> post: aUrl data: anEntity [

	^ ZnClient new url: aUrl; entity: anEntity; post; response
]

{ #category : 'requests' }
ZnEasy class >> put: aUrl data: anEntity [

	^ ZnClient new url: aUrl; entity: anEntity; put; response
]

{ #category : 'requests' }
ZnEasy class >> delete: aUrl [

	^ ZnClient new delete: aUrl; response
]
