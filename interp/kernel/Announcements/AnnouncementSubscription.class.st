"
I am one subscriber's interest in one kind of announcement. My action is a block, or a selector to send to the subscriber; either may take the announcement and then the announcer.
"
Class {
	#name : 'AnnouncementSubscription',
	#superclass : 'Object',
	#instVars : [
		'announcer',
		'announcementClass',
		'subscriber',
		'action'
	],
	#category : 'Announcements',
	#package : 'Announcements'
}

{ #category : 'accessing' }
AnnouncementSubscription >> action [

	^ action
]

{ #category : 'accessing' }
AnnouncementSubscription >> announcementClass [

	^ announcementClass
]

{ #category : 'accessing' }
AnnouncementSubscription >> announcer [

	^ announcer
]

{ #category : 'delivering' }
AnnouncementSubscription >> deliver: anAnnouncement [

	(self handlesAnnouncement: anAnnouncement) ifFalse: [ ^ self ].
	action isSymbol
		ifTrue: [
			subscriber
				perform: action
				withArguments: ({ anAnnouncement. announcer } first: action numArgs) ]
		ifFalse: [ action cull: anAnnouncement cull: announcer ]
]

{ #category : 'delivering' }
AnnouncementSubscription >> handlesAnnouncement: anAnnouncement [

	^ announcementClass handlesAnnouncement: anAnnouncement
]

{ #category : 'private' }
AnnouncementSubscription >> setAnnouncer: anAnnouncer class: aClass subscriber: anObject action: blockOrSelector [

	announcer := anAnnouncer.
	announcementClass := aClass.
	subscriber := anObject.
	action := blockOrSelector
]

{ #category : 'accessing' }
AnnouncementSubscription >> subscriber [

	^ subscriber
]
