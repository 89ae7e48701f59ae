"
I am an IdentitySet under the name of Pharo's weak one. I hold on to what I am given until it is removed.
"
Class {
	#name : 'WeakIdentitySet',
	#superclass : 'IdentitySet',
	#category : 'Collections-Weak',
	#package : 'Collections-Weak'
}
