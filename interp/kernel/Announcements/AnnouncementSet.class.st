"
I stand for several classes of announcement in one subscription. Join them with a comma, and leave some out with a minus.
"
Class {
	#name : 'AnnouncementSet',
	#superclass : 'Set',
	#instVars : [
		'exclusions'
	],
	#category : 'Announcements',
	#package : 'Announcements'
}

{ #category : 'converting' }
AnnouncementSet >> , announcements [

	^ self copy add: announcements; yourself
]

{ #category : 'converting' }
AnnouncementSet >> - announcements [

	^ self copy exclude: announcements
]

{ #category : 'private' }
AnnouncementSet >> exclude: announcements [

	exclusions := exclusions ifNil: [ announcements ] ifNotNil: [ exclusions , announcements ]
]

{ #category : 'testing' }
AnnouncementSet >> handlesAnnouncement: anAnnouncement [

	(exclusions notNil and: [ exclusions handlesAnnouncement: anAnnouncement ]) ifTrue: [ ^ false ].
	^ self anySatisfy: [ :each | each handlesAnnouncement: anAnnouncement ]
]
