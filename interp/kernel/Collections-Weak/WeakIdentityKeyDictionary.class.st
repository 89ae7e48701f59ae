"
I am an IdentityDictionary under the name of Pharo's weak one. I hold on to what I am given until it is removed.
"
Class {
	#name : 'WeakIdentityKeyDictionary',
	#superclass : 'IdentityDictionary',
	#category : 'Collections-Weak',
	#package : 'Collections-Weak'
}
