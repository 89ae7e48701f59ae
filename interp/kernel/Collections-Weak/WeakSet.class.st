"
I am a Set under the name of Pharo's weak one. I hold on to what I am given until it is removed.
"
Class {
	#name : 'WeakSet',
	#superclass : 'Set',
	#category : 'Collections-Weak',
	#package : 'Collections-Weak'
}
