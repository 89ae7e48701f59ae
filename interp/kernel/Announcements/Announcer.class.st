"
I pass each announcement to those who subscribed to its class, in the order they subscribed.

	announcer when: PriceChanged do: [ :announcement | ... ] for: self.
	announcer announce: PriceChanged new
"
Class {
	#name : 'Announcer',
	#superclass : 'Object',
	#instVars : [
		'subscriptions',
		'prevented'
	],
	#category : 'Announcements',
	#package : 'Announcements'
}

{ #category : 'announcing' }
Announcer >> announce: anAnnouncementOrClass [

	| announcement |
	announcement := anAnnouncementOrClass asAnnouncement.
	(prevented notNil and: [ prevented anySatisfy: [ :each | each isNil or: [ each handlesAnnouncement: announcement ] ] ]) ifTrue: [
		^ announcement ].
	announcement prepareForDelivery.
	self subscriptions do: [ :each | each deliver: announcement ].
	^ announcement
]

{ #category : 'testing' }
Announcer >> hasSubscriber: anObject [

	^ self subscriptions anySatisfy: [ :each | each subscriber == anObject ]
]

{ #category : 'testing' }
Announcer >> isSuspended [

	^ prevented notNil and: [ prevented includes: nil ]
]

{ #category : 'accessing' }
Announcer >> numberOfSubscriptions [

	^ self subscriptions size
]

{ #category : 'announcing' }
Announcer >> prevent: announcements during: aBlock [
	"Drops announcements of those classes, or with nil all of them, while aBlock runs."

	| before |
	before := prevented.
	prevented := (before ifNil: [ #(  ) ]) copyWith: announcements.
	^ aBlock ensure: [ prevented := before ]
]

{ #category : 'subscribing' }
Announcer >> removeSubscription: aSubscription [

	subscriptions := self subscriptions copyWithout: aSubscription
]

{ #category : 'accessing' }
Announcer >> subscriptions [
	"The array is replaced, never changed, so a subscriber may unsubscribe while it is being told."

	^ subscriptions ifNil: [ #(  ) ]
]

{ #category : 'announcing' }
Announcer >> suspendAllWhile: aBlock [

	^ self prevent: nil during: aBlock
]

{ #category : 'subscribing' }
Announcer >> unsubscribe: anObject [

	subscriptions := self subscriptions reject: [ :each | each subscriber == anObject ]
]

{ #category : 'subscribing' }
Announcer >> weak [
	"There are no weak references here, so a subscription lasts until it is removed."

	^ self
]

{ #category : 'subscribing' }
Announcer >> when: announcements do: aBlock [

	^ self when: announcements do: aBlock for: aBlock receiver
]

{ #category : 'subscribing' }
Announcer >> when: announcements do: aBlock for: aSubscriber [

	| subscription |
	subscription := AnnouncementSubscription new
		setAnnouncer: self
		class: announcements
		subscriber: aSubscriber
		action: aBlock.
	subscriptions := self subscriptions copyWith: subscription.
	^ subscription
]

{ #category : 'subscribing' }
Announcer >> when: announcements send: selector to: aSubscriber [

	^ self when: announcements do: selector asSymbol for: aSubscriber
]
