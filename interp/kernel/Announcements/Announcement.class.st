"
I tell subscribers that something happened. Subclass me for each kind of event, with slots for its details; whoever subscribes to a class hears of its subclasses too.
"
Class {
	#name : 'Announcement',
	#superclass : 'Object',
	#category : 'Announcements',
	#package : 'Announcements'
}

{ #category : 'converting' }
Announcement class >> , announcements [

	^ (AnnouncementSet with: self) , announcements
]

{ #category : 'converting' }
Announcement class >> - announcements [
	"Stands for me without those subclasses."

	^ (AnnouncementSet with: self) - announcements
]

{ #category : 'converting' }
Announcement class >> asAnnouncement [

	^ self new
]

{ #category : 'testing' }
Announcement class >> handlesAnnouncement: anAnnouncement [

	^ anAnnouncement isKindOf: self
]

{ #category : 'converting' }
Announcement >> asAnnouncement [

	^ self
]

{ #category : 'delivering' }
Announcement >> prepareForDelivery [
	"Sent once, before any subscriber hears of me."
]
